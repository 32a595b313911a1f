import { notFound } from 'next/navigation'
import { AdminPage, Panel } from '@/components/admin/admin-page'
import { Link } from '@/components/ui/link'
import { requireAdmin } from '@/lib/auth/current-user'
import { canBeEdited, findLetter } from '@/lib/letters/edit-letters'
import { progressOf } from '@/lib/letters/progress'
import { renderLetter } from '@/lib/letters/render'
import { positiveInteger, type ParamsOf } from '@/lib/plumbing/http/search-params'
import { LETTERS_PATH, writePath } from '../paths'
import { stateText } from '../state-text'
import { SendSteps } from './send-steps'
import { Status } from './status'

export default async function LetterPage({ params }: ParamsOf<'id'>) {
  await requireAdmin()
  const letter = (await findLetter(positiveInteger((await params).id) ?? 0)) ?? notFound()
  const progress = await progressOf(letter)
  const edit = (
    <Link href={writePath(letter.id)} className="button-small">
      Ändra brevet
    </Link>
  )
  return (
    <AdminPage
      title={letter.subject}
      back={{ href: LETTERS_PATH, label: 'Nyhetsbrev' }}
      tools={canBeEdited(letter) && edit}
    >
      <div className="grid grid-cols-1 items-start gap-5 md:gap-8 lg:grid-cols-[2fr_3fr]">
        <Panel title={stateText(letter)}>
          <div className="grid gap-5">
            {letter.state !== 'draft' && <Status letter={letter} progress={progress} />}
            {canBeEdited(letter) && <SendSteps letter={letter} progress={progress} />}
          </div>
        </Panel>
        <iframe
          title="Så här ser brevet ut"
          sandbox=""
          srcDoc={(await renderLetter(letter)).html}
          className="h-[75svh] w-full border"
        />
      </div>
    </AdminPage>
  )
}
