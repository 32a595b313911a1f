import { useCallback, useState, type RefCallback } from 'react'

/** Whether the element with this ref has come into view, for what is too heavy to start before that. */
export function useSeen(rootMargin = '0px'): [RefCallback<Element>, boolean] {
  const [seen, setSeen] = useState(false)
  const watch = useCallback(
    (element: Element) => {
      const observer = new IntersectionObserver(
        (entries) => {
          if (entries.some((entry) => entry.isIntersecting)) setSeen(true)
        },
        { rootMargin },
      )
      observer.observe(element)
      return () => observer.disconnect()
    },
    [rootMargin],
  )
  return [watch, seen]
}
