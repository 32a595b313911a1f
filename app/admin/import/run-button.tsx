'use client'

import { useRouter } from 'next/navigation'
import { useState, type ReactNode } from 'react'
import { Notice } from '@/components/ui/notice'
import { toast } from '@/components/ui/toaster'
import { requestParams, type ImportRequest } from '@/lib/import-export/options'
import type { Progress } from '@/lib/plumbing/http/progress'
import { withQuery } from '@/lib/plumbing/http/search-params'

const LOST = { ok: false, message: 'Vi tappade kontakten. Ladda om sidan, så ser du om importen blev klar.' }

async function follow(url: string, onPercent: (percent: number) => void): Promise<typeof LOST> {
  const response = await fetch(url, { method: 'POST' })
  if (!response.ok || !response.body) return { ok: false, message: await response.text() }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader()
  let received = ''
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value
    const latest = JSON.parse(received.split('\n').at(-2) ?? '{"percent":0}') as Progress
    if ('ok' in latest) return latest
    onPercent(latest.percent)
  }
  return LOST
}

type Props = {
  request: ImportRequest
  hasWork: boolean
  /** The preview does not show her latest choice yet. */
  waiting?: boolean
  /** Her choices, which are locked while the import runs. */
  children: ReactNode
}

export function RunButton({ request, hasWork, waiting, children }: Props) {
  const router = useRouter()
  const [percent, setPercent] = useState<number | null>(null)
  const [problem, setProblem] = useState('')

  async function run() {
    setPercent(0)
    const { ok, message } = await follow(withQuery('/api/import/run', requestParams(request)), setPercent).catch(
      () => LOST,
    )
    if (ok) {
      toast(message)
      router.push('/admin/import')
    } else {
      setProblem(message)
      setPercent(null)
    }
  }

  return (
    <div className="grid grid-cols-1 gap-4 border-t pt-4">
      <fieldset disabled={percent !== null} className="grid min-w-0 grid-cols-1 gap-4 empty:hidden">
        {children}
      </fieldset>
      {problem && <Notice tone="problem">{problem}</Notice>}
      {percent === null ? (
        <button className="button md:justify-self-start" disabled={!hasWork || waiting} onClick={() => void run()}>
          {hasWork ? 'Importera' : 'Inget att importera'}
        </button>
      ) : (
        <progress value={percent} max={100} aria-label="Importerar" className="h-12 w-full accent-accent" />
      )}
    </div>
  )
}
