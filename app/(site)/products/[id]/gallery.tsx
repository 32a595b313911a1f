'use client'

import { useState } from 'react'
import { Picture } from '@/components/ui/picture'

export function Gallery({ pictures, name }: { pictures: string[]; name: string }) {
  const [shown, setShown] = useState(0)
  return (
    <div className="relative flex gap-4 max-md:-mx-gutter md:sticky md:top-6">
      {pictures.length > 1 && (
        <div className="z-10 grid content-start gap-2 max-lg:absolute max-lg:bottom-4 max-lg:left-4 lg:gap-3">
          {pictures.map((picture, index) => (
            <button
              key={index}
              aria-label={`Visa bild ${index + 1} av ${pictures.length}`}
              aria-pressed={index === shown}
              onClick={() => setShown(index)}
              className="w-touch border border-paper aria-pressed:border-ink lg:w-20"
            >
              <Picture picture={picture} sizes="(min-width: 1024px) 80px, 44px" />
            </button>
          ))}
        </div>
      )}
      <Picture
        picture={pictures[shown]}
        alt={name}
        sizes="(min-width: 768px) 46vw, 100vw"
        className="aspect-product grow"
        urgent
      />
    </div>
  )
}
