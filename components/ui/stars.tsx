export function Stars({ rating }: { rating: number }) {
  return (
    <span role="img" aria-label={`${rating.toLocaleString('sv')} av 5 i betyg`} className="inline-flex gap-1 text-clay">
      {[1, 2, 3, 4, 5].map((star) => (
        <svg
          key={star}
          viewBox="0 0 20 20"
          className="size-3.5 stroke-current"
          fill={star <= Math.round(rating) ? 'currentColor' : 'none'}
        >
          <path d="m10 1.5 2.4 5.9 6.4.5-4.9 4.1 1.5 6.2L10 14.9l-5.4 3.3L6.1 12 1.2 7.9l6.4-.5Z" />
        </svg>
      ))}
    </span>
  )
}
