import { Fragment } from 'react'

/** The owner's text: a blank line starts a paragraph, and nothing in it is markup. */
export function Prose({ text, className = '' }: { text: string; className?: string }) {
  if (!text) return null
  return (
    <div className={`space-y-[0.9em] whitespace-pre-line ${className}`}>
      {text.split(/\n\s*\n/).map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  )
}

/** A heading in which the owner has put *asterisks* around what should be italic. */
export function Emphasised({ text }: { text: string }) {
  return text.split(/\*([^*]+)\*/).map((part, index) =>
    index % 2 ? (
      <em key={index} className="font-italic">
        {part}
      </em>
    ) : (
      <Fragment key={index}>{part}</Fragment>
    ),
  )
}

/** The largest size holds a dozen letters to a line, and Swedish words are often longer. */
export const displaySize = (text: string): string => (/\p{L}{13}|.{45}/u.test(text) ? 'text-title' : 'text-display')
