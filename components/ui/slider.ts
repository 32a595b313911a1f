import useEmblaCarousel, { type UseEmblaCarouselType } from 'embla-carousel-react'
import { useEffect } from 'react'

export type Embla = UseEmblaCarouselType[1]

export type SliderProps = { viewport: HTMLElement; gridOnPhones?: boolean; onReady: (embla: Embla) => void }

/** Makes a carousel's row slide. */
export function Slider({ viewport, gridOnPhones, onReady }: SliderProps): null {
  const [attach, embla] = useEmblaCarousel({
    loop: true,
    align: 'start',
    breakpoints: {
      '(max-width: 767.98px)': { active: !gridOnPhones },
      '(prefers-reduced-motion: reduce)': { duration: 0 },
    },
  })
  useEffect(() => {
    viewport.scrollTo(0, 0)
    attach(viewport)
  }, [attach, viewport])
  useEffect(() => onReady(embla), [embla, onReady])
  return null
}
