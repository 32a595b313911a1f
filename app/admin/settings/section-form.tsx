import type { ReactNode } from 'react'
import { AdminForm, AsOpened, OverwriteChoice } from '@/components/admin/admin-form'
import { FormMessage, SubmitButton } from '@/components/ui/form'
import { sectionVersions } from '@/lib/settings/edit'
import { save } from './actions'

type Props = {
  section: string
  label: string
  /** For a form whose fields run past a screen. */
  sticky?: boolean
  /** Names what is saved, where several forms are open at once. */
  saveLabel?: string
  children: ReactNode
}

/** The form of one section of the settings, on whichever page it stands. */
export async function SectionForm({ section, label, sticky, saveLabel = 'Spara', children }: Props) {
  return (
    <AdminForm action={save} aria-label={label} className="grid grid-cols-1 gap-5">
      <input type="hidden" name="section" value={section} />
      <AsOpened name="version" value={(await sectionVersions())[section] ?? 0} />
      {children}
      <OverwriteChoice />
      <FormMessage failureOnly />
      <div
        className={`grid md:justify-start ${sticky ? 'sticky bottom-16 z-10 -mb-3 border-t bg-paper py-3 md:bottom-0' : ''}`}
      >
        <SubmitButton>{saveLabel}</SubmitButton>
      </div>
    </AdminForm>
  )
}
