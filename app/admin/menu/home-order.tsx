'use client'

import { useDraftState } from '@/components/ui/use-draft'
import { HOME_SECTIONS, type HomeSection } from '@/lib/settings/menu'
import { OrderButtons } from './order-buttons'

export function HomeOrder({ stored }: { stored: HomeSection[] }) {
  const [sections, setSections] = useDraftState('sections', stored)
  return (
    <div>
      <p className="mb-3 text-small text-muted">
        Den stora bilden är alltid först. Ett avsnitt utan innehåll visas inte.
      </p>
      <ol className="divide-y border-y">
        {sections.map((section) => (
          <li key={section} className="flex items-center py-0.5">
            <input type="hidden" name="sections[]" value={section} />
            <span className="grow">{HOME_SECTIONS[section]}</span>
            <OrderButtons name={HOME_SECTIONS[section]} row={section} rows={sections} onChange={setSections} />
          </li>
        ))}
      </ol>
    </div>
  )
}
