import { Prose } from '@/components/ui/prose'
import type { Clause } from '@/lib/legal/terms'

export function Clauses({ clauses }: { clauses: Clause[] }) {
  return clauses.map(({ title, text }) => (
    <section key={title} className="grid gap-x-10 gap-y-3 border-t py-7 md:grid-cols-[1fr_2fr]">
      <h2 className="text-name">{title}</h2>
      <Prose text={text} className="min-w-0 text-muted" />
    </section>
  ))
}
