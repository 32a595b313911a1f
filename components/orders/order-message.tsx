/** What the customer wrote in the checkout, if anything. */
export function OrderMessage({ title, message }: { title: string; message: string }) {
  if (!message) return null
  return (
    <section aria-label={title} className="min-w-0 border-l-2 border-accent bg-sand px-4 py-3">
      <p className="caps mb-1 text-muted">{title}</p>
      <p className="wrap-anywhere whitespace-pre-line">{message}</p>
    </section>
  )
}
