'use client'

export function PrintButton() {
  return (
    <button className="button-small print:hidden" onClick={() => print()}>
      Skriv ut
    </button>
  )
}
