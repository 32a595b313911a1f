'use client'

import { Children, lazy, Suspense, useState, type ReactNode } from 'react'
import { Icon } from './icon'
import type { Embla } from './slider'
import { useSeen } from './use-seen'

// Until it has come, and if it never does, the row is scrolled like any other.
const Slider = lazy(async () => ({ default: (await import('./slider').catch(() => null))?.Slider ?? (() => null) }))

type Props = {
  label: string
  heading: ReactNode
  /** On a phone, shows the first four in a grid instead. */
  gridOnPhones?: boolean
  /** Sets how many slides are in view. */
  slideClassName?: string
  children: ReactNode
}

export function Carousel({
  label,
  heading,
  gridOnPhones,
  slideClassName = 'md:basis-[calc(100%/4.4)]',
  children,
}: Props) {
  // Not for one that only peeps in at the foot of the first screen.
  const [section, seen] = useSeen('0px 0px -25%')
  const [viewport, setViewport] = useState<HTMLElement | null>(null)
  const [embla, setEmbla] = useState<Embla>()
  return (
    <section ref={section} aria-roledescription="karusell" aria-label={label} className="mx-auto max-w-site">
      <div className="mb-8 flex items-end justify-between gap-6 px-gutter md:mb-12">
        {heading}
        <div className={`-mr-2 flex max-md:hidden ${embla ? '' : 'invisible'}`}>
          <button data-repeats className="icon-button" aria-label="Föregående" onClick={() => embla?.scrollPrev()}>
            <Icon name="back" className="size-6" />
          </button>
          <button data-repeats className="icon-button" aria-label="Nästa" onClick={() => embla?.scrollNext()}>
            <Icon name="arrow" className="size-6" />
          </button>
        </div>
      </div>
      <div
        ref={setViewport}
        className={`ml-gutter py-1 scripted:[scrollbar-width:none] ${embla ? 'overflow-hidden' : 'overflow-x-auto'}`}
      >
        <div className={`flex ${gridOnPhones ? 'gap-y-10 max-md:grid max-md:grid-cols-2 max-md:pr-1' : ''}`}>
          {Children.map(children, (slide) => (
            <div
              className={`grid min-w-0 shrink-0 basis-[68%] pr-3 md:pr-6 ${gridOnPhones ? 'max-md:nth-[n+5]:hidden' : ''} ${slideClassName}`}
            >
              {slide}
            </div>
          ))}
        </div>
      </div>
      <Suspense>
        {seen && viewport && <Slider viewport={viewport} gridOnPhones={gridOnPhones} onReady={setEmbla} />}
      </Suspense>
    </section>
  )
}
