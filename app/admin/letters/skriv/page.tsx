import { AdminPage, Panel } from '@/components/admin/admin-page'
import { Field } from '@/components/ui/field'
import { requireAdmin } from '@/lib/auth/current-user'
import { LETTER_LIMITS } from '@/lib/content/model'
import { findLetter } from '@/lib/letters/edit-letters'
import { firstOf, positiveInteger, type QueryPage } from '@/lib/plumbing/http/search-params'
import { ContentField } from '../../_editor/content-field'
import { LETTERS_PATH } from '../paths'
import { LetterForm } from './letter-form'

export default async function WriteLetterPage({ searchParams }: QueryPage) {
  await requireAdmin()
  const letter = await findLetter(positiveInteger(firstOf((await searchParams).brev)) ?? 0)
  return (
    <AdminPage title={letter ? 'Ändra brevet' : 'Nytt brev'} back={{ href: LETTERS_PATH, label: 'Nyhetsbrev' }}>
      <Panel narrow>
        <LetterForm key={letter?.id} id={letter?.id} version={letter?.version}>
          <Field name="subject" label="Ämne" hint="Det är också brevets rubrik." defaultValue={letter?.subject} />
          <ContentField stored={letter?.content} limits={LETTER_LIMITS} />
        </LetterForm>
      </Panel>
    </AdminPage>
  )
}
