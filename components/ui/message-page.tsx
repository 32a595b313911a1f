import type { ReactNode } from 'react'
import { Sprig } from './sprig'

type Props = { title: string; text?: ReactNode; level?: 'h1' | 'h2'; children?: ReactNode }

/** A page, or a part of one, that has only one thing to say: it is empty, missing or done. */
export function MessagePage({ title, text, level: Heading = 'h1', children }: Props) {
  return (
    <div className="mx-auto flex max-w-xl flex-col items-center gap-5 px-4 py-16 text-center md:py-24">
      <Sprig className="h-24 text-edge" />
      <Heading className={Heading === 'h1' ? 'text-title' : 'text-heading'}>{title}</Heading>
      {text && <p className="text-muted">{text}</p>}
      {children && <div className="mt-3 flex flex-wrap justify-center gap-3">{children}</div>}
    </div>
  )
}
