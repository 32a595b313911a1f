'use client'

import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { AdminForm, AsOpened, OverwriteChoice } from '@/components/admin/admin-form'
import { FormMessage, SubmitButton } from '@/components/ui/form'
import { save } from '../actions'
import { letterPath, LETTERS_PATH } from '../paths'

export function LetterForm({ id, version = 0, children }: { id?: number; version?: number; children: ReactNode }) {
  const router = useRouter()
  return (
    <AdminForm
      action={save}
      draftName={String(id ?? 'new')}
      onSuccess={({ data: savedId }) => router.replace(savedId ? letterPath(savedId) : LETTERS_PATH)}
      className="grid grid-cols-1 gap-5"
    >
      <input type="hidden" name="id" value={id ?? ''} />
      <AsOpened name="version" value={version} />
      {children}
      <OverwriteChoice />
      <FormMessage failureOnly />
      <div className="sticky bottom-16 z-10 -mb-3 grid border-t bg-paper py-3 md:bottom-0 md:justify-start">
        <SubmitButton>Spara och granska</SubmitButton>
      </div>
    </AdminForm>
  )
}
