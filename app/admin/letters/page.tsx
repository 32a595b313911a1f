import { AdminPage } from '@/components/admin/admin-page'
import { areaRequest } from '@/components/admin/area-request'
import { List } from '@/components/admin/list'
import { RemoveButton } from '@/components/admin/remove-button'
import { Disclosure } from '@/components/ui/disclosure'
import { Field } from '@/components/ui/field'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { listLetters } from '@/lib/letters/edit-letters'
import { countSubscribers } from '@/lib/letters/progress'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { countOf } from '@/lib/plumbing/text'
import { getSettings } from '@/lib/settings/store'
import { SectionForm } from '../settings/section-form'
import { remove } from './actions'
import { letterPath, LETTERS_PATH, writePath } from './paths'
import { stateText } from './state-text'

const LIMIT_HINT =
  'Nyhetsbrevet väntar när så här många mejl av alla slag har gått på ett dygn. Ordermejl och inloggningskoder går ändå. Resends gratisplan tillåter 100, så 70 lämnar plats för dem. Höj bara om du har en större plan.'

export default async function LettersPage(props: QueryPage) {
  const { query } = await areaRequest(props)
  const { dailyLimit } = (await getSettings()).letters
  return (
    <AdminPage
      title="Nyhetsbrev"
      tools={
        <Link href="/admin/subscribers" className="button-small">
          {countOf(await countSubscribers(), 'prenumerant', 'prenumeranter')}
        </Link>
      }
    >
      <Link href={writePath()} className="button md:justify-self-start">
        <Icon name="plus" className="size-4" />
        Nytt brev
      </Link>
      <List
        path={LETTERS_PATH}
        query={query}
        listing={await listLetters(query)}
        empty="Du har inte skrivit något brev än."
        columns={{
          Ämne: ({ id, subject }) => (
            <Link href={letterPath(id)} className="link -my-2 inline-block py-2 font-medium">
              {subject}
            </Link>
          ),
          Läge: stateText,
        }}
        actions={({ id, subject, sent }) => (
          <RemoveButton
            id={id}
            name={subject}
            action={remove}
            question={sent > 0 ? 'Bilder som bara finns i brevet slutar visas hos dem som har fått det.' : undefined}
          />
        )}
      />
      <div className="max-w-3xl">
        <Disclosure title={`Högst ${dailyLimit} mejl per dygn`}>
          <SectionForm section="letters" label="Gräns per dygn">
            <Field
              name="dailyLimit"
              label="Mejl per dygn"
              inputMode="numeric"
              hint={LIMIT_HINT}
              defaultValue={dailyLimit}
            />
          </SectionForm>
        </Disclosure>
      </div>
    </AdminPage>
  )
}
