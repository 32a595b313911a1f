'use client'

import { useState, type ComponentProps, type ReactNode } from 'react'
import { FONT_CLASSES } from '@/components/layout/fonts'
import { Field } from '@/components/ui/field'
import { coloursOf, parseColour } from '@/lib/look/colours'
import { FONT_PAIR_NAMES, FONT_PAIRS } from '@/lib/look/font-pairs'
import { colourVariables, PALETTE_NAMES, PALETTES } from '@/lib/look/palettes'
import type { Settings } from '@/lib/settings/schema'

const CHOICES = [...PALETTE_NAMES, 'own' as const]

function Tile({ children, className = '', style, ...radio }: ComponentProps<'input'>) {
  return (
    <label
      style={style}
      className={`relative grid justify-items-center gap-1 border bg-ground p-2 text-small outline-offset-1 outline-ink has-checked:outline-2 has-focus-visible:outline-dashed ${className}`}
    >
      <input type="radio" className="absolute inset-0 size-full cursor-pointer opacity-0" {...radio} />
      {children}
    </label>
  )
}

function Group({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 text-small font-medium">{legend}</legend>
      <div className="grid grid-cols-3 gap-2">{children}</div>
    </fieldset>
  )
}

/** The choices, and `children` as they would look. */
export function LookChoice({ stored, children }: { stored: Settings['look']; children: ReactNode }) {
  const [palette, setPalette] = useState(stored.palette)
  const [fonts, setFonts] = useState(stored.fonts)
  const [typed, setTyped] = useState(stored.accent)
  const accent = parseColour(typed) ?? stored.accent
  const colours = coloursOf({ palette, accent })
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[20rem_minmax(0,1fr)] lg:gap-10">
      <div className="grid gap-5">
        <Group legend="Färger">
          {CHOICES.map((name) => (
            <Tile
              key={name}
              name="palette"
              value={name}
              checked={name === palette}
              onChange={() => setPalette(name)}
              style={colourVariables(coloursOf({ palette: name, accent }))}
            >
              <span className="grid h-7 w-full grid-cols-[2fr_1fr_1fr]">
                <span className="bg-accent" />
                <span className="bg-tint" />
                <span className="bg-blush" />
              </span>
              {name === 'own' ? 'Egen färg' : PALETTES[name].name}
            </Tile>
          ))}
        </Group>
        {palette === 'own' ? (
          <div className="flex items-start gap-3">
            <input
              type="color"
              aria-label="Välj färg"
              value={accent}
              onChange={({ target }) => setTyped(target.value)}
              className="mt-6.75 size-12 shrink-0 cursor-pointer border border-edge"
            />
            <Field
              name="accent"
              label="Färgkod"
              autoComplete="off"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
              hint={colours.accent === accent ? undefined : 'Vi gör färgen djupare, så att all text går att läsa.'}
              className="grow"
            />
          </div>
        ) : (
          <input type="hidden" name="accent" value={accent} />
        )}
        <Group legend="Typsnitt">
          {FONT_PAIR_NAMES.map((name) => (
            <Tile
              key={name}
              name="fonts"
              value={name}
              checked={name === fonts}
              onChange={() => setFonts(name)}
              className={`font-sans ${FONT_CLASSES[name]}`}
            >
              <span aria-hidden className="font-serif text-heading font-medium">
                Hud
              </span>
              {FONT_PAIRS[name]}
            </Tile>
          ))}
        </Group>
      </div>
      <section aria-label="Så här blir det">
        <h2 className="mb-2 font-sans text-small">Så här blir det</h2>
        <div
          inert
          style={colourVariables(colours)}
          className={`border bg-ground font-sans text-ink ${FONT_CLASSES[fonts]}`}
        >
          {children}
        </div>
      </section>
    </div>
  )
}
