import { ActionButton } from '@/components/admin/action-button'
import { AdminForm } from '@/components/admin/admin-form'
import { TimeField } from '@/components/admin/fields'
import { FormMessage, SubmitButton } from '@/components/ui/form'
import { KeepLooking } from '@/components/ui/keep-looking'
import { Notice } from '@/components/ui/notice'
import { isTested } from '@/lib/letters/dispatch'
import { testProgressOf, type Progress } from '@/lib/letters/progress'
import type { Letter } from '@/lib/plumbing/db/types'
import { countOf } from '@/lib/plumbing/text'
import { send, test } from '../actions'
import { daysText } from './days-text'

function When() {
  return (
    <fieldset className="group/when min-w-0">
      <legend className="sr-only">När</legend>
      <label className="choice">
        <input type="radio" name="when" value="now" defaultChecked />
        Nu
      </label>
      <label className="choice">
        <input type="radio" name="when" value="later" />
        Senare
      </label>
      <TimeField
        name="sendAt"
        label="Dag och klockslag"
        moment={null}
        className="hidden group-has-[[value=later]:checked]/when:block"
      />
    </fieldset>
  )
}

/** First a test, and only then the list. */
export async function SendSteps({ letter, progress }: { letter: Omit<Letter, 'content'>; progress: Progress }) {
  const { id, state } = letter
  const tested = isTested(letter)
  const { isOnItsWay, trouble } = await testProgressOf(id)
  return (
    <>
      {!tested && (
        <p className="text-muted">Läs brevet i din egen inkorg först. Sedan kan du skicka det till listan.</p>
      )}
      {trouble && <Notice tone="problem">Ditt prov: {trouble}</Notice>}
      {isOnItsWay && <KeepLooking />}
      <ActionButton action={test} input={{ id }} className={tested ? 'button-small' : 'button'}>
        {tested ? 'Skicka ett nytt prov till mig' : 'Skicka ett prov till mig'}
      </ActionButton>
      {tested && (
        <AdminForm action={send} draftName={null} className="grid gap-4 border-t pt-4">
          <input type="hidden" name="id" value={id} />
          {state === 'draft' ? <When /> : <input type="hidden" name="when" value="now" />}
          {progress.waiting > 0 && <p className="text-small text-muted">{daysText(progress)}</p>}
          <FormMessage failureOnly />
          <SubmitButton>
            {state === 'draft'
              ? `Skicka till ${countOf(progress.waiting, 'prenumerant', 'prenumeranter')}`
              : 'Skicka till resten'}
          </SubmitButton>
        </AdminForm>
      )}
    </>
  )
}
