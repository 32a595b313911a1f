import { Select } from './field'

const OPTIONS = [5, 4, 3, 2, 1].map((value) => ({ value, label: `${value} av 5` }))

export function RatingField({ rating }: { rating: number | undefined }) {
  return (
    <Select
      name="rating"
      label="Betyg"
      options={OPTIONS}
      blank="Välj betyg"
      defaultValue={rating}
      className="max-w-48"
    />
  )
}
