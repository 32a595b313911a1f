'use client'

import { useRouter } from 'next/navigation'
import { useState, useTransition } from 'react'
import { upload } from '@/components/admin/upload'
import { Notice } from '@/components/ui/notice'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '@/lib/import-export/files/limits'

/** Posts a file `to` a route that keeps it, and opens its `preview`. */
export function FileChooser({ to = '/api/import/file', preview = '/admin/import' }) {
  const router = useRouter()
  const [progress, setProgress] = useState(0)
  const [problem, setProblem] = useState('')
  const [pending, startTransition] = useTransition()

  async function send(file: File) {
    try {
      router.push(`${preview}?fil=${await upload(to, file, setProgress)}`)
    } catch (error) {
      setProblem((error as Error).message)
    }
  }

  function choose(input: HTMLInputElement) {
    const file = input.files?.[0]
    input.value = ''
    if (!file) return
    setProblem(file.size > MAX_FILE_BYTES ? FILE_TOO_LARGE : '')
    if (file.size <= MAX_FILE_BYTES) startTransition(() => send(file))
  }

  return (
    <div className="grid gap-4">
      <label className="button relative justify-self-start has-focus-visible:outline-2 has-focus-visible:outline-offset-2">
        Välj fil
        <input
          type="file"
          accept=".csv,.tsv,.txt,.xlsx"
          onChange={(event) => choose(event.currentTarget)}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
        />
      </label>
      {pending && (
        <progress
          value={progress < 1 ? progress : undefined}
          aria-label="Läser filen"
          className="w-full accent-accent"
        />
      )}
      {problem && <Notice tone="problem">{problem}</Notice>}
    </div>
  )
}
