import { TreatmentCarousel } from '@/components/salon/treatment-carousel'
import { allTreatments } from '@/lib/salon/treatments'

export async function Treatments() {
  const treatments = await allTreatments()
  // The first of each category comes first, so that a few slides show the whole range.
  const placeInCategory = ({ id, categoryId }: (typeof treatments)[number]) =>
    treatments.filter((other) => other.categoryId === categoryId).findIndex((other) => other.id === id)
  const mixed = treatments.toSorted((a, b) => placeInCategory(a) - placeInCategory(b))
  return <TreatmentCarousel title="Behandlingar" treatments={mixed} />
}
