import { ActionButton } from '@/components/admin/action-button'
import { Panel } from '@/components/admin/admin-page'
import { Amounts } from '@/components/ui/amounts'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { formatAmount } from '@/lib/plumbing/money'
import { lastObserved } from '@/lib/plumbing/services/observations'
import { joinPresent, someOf } from '@/lib/plumbing/text'
import { lastReconciliation, type Reconciliation } from '@/lib/reconciliation/differences'
import { KEY_ADVICE, PROBLEM_TEXTS } from '@/lib/reconciliation/texts'
import { isTestMode } from '@/lib/stripe/mode'
import { DifferenceRow } from './differences'
import { row } from './rows'
import { readStripeNow } from './stripe/actions'

const SETTINGS_PATH = '/admin/reports/stripe'

function Comparison({ found }: { found: Reconciliation }) {
  const { bookedOre, beforeOre, receivableOre, stripeOre, differences, unexplainedOre, otherCurrencies } = found
  const parts = [row('Bokfört av webbutiken', bookedOre), row(`Före ${found.firstDay}, som du bokför själv`, beforeOre)]
  return (
    <>
      <Amounts
        rows={[
          ...(beforeOre === 0 ? [] : parts),
          row('Din fordran på Stripe', receivableOre),
          row('Saldo hos Stripe', stripeOre),
          row('Skillnad', stripeOre - receivableOre, true),
        ]}
      />
      {differences.length > 0 && (
        <div className="border-t">
          {differences.map((difference) => (
            <DifferenceRow key={difference.cause} difference={difference} />
          ))}
        </div>
      )}
      {differences.length === 0 && unexplainedOre === 0 && <Notice tone="good">Bokföringen stämmer med Stripe.</Notice>}
      {unexplainedOre !== 0 && (
        <Notice tone="problem">
          {formatAmount(unexplainedOre)} går inte att förklara med det som Stripe redovisar. Det händer om butiken har
          bytt Stripe-konto. Jämför med saldorapporten hos Stripe.
        </Notice>
      )}
      <p className="text-small text-muted">
        Avstämt {found.readAt}, oavsett vald period. Pengar som Stripe ännu inte kan betala ut ingår.
        {otherCurrencies.length > 0 &&
          ` Stripe har också pengar i ${someOf(otherCurrencies.map((code) => code.toUpperCase()))}, som du bokför själv.`}
      </p>
    </>
  )
}

export async function StripeBalance({ isOn }: { isOn: boolean }) {
  if (!isOn) {
    return (
      <Panel title="Avstämning mot Stripe">
        <p className="mb-4 text-small text-muted">
          Butiken kan bokföra Stripes avgifter, utbetalningar och tvister åt dig, och visa att din fordran stämmer med
          saldot hos Stripe.
        </p>
        <Link href={SETTINGS_PATH} className="button-small">
          Välj startdag
        </Link>
      </Panel>
    )
  }
  const [found, tried] = await Promise.all([lastReconciliation(), lastObserved('stripeBalance')])
  const problem = isTestMode() ? 'testMode' : tried?.problem
  return (
    <Panel title="Avstämning mot Stripe">
      <div className="grid grid-cols-1 gap-4">
        {problem && (
          <Notice tone={problem === 'testMode' ? 'plain' : 'problem'}>
            {joinPresent([PROBLEM_TEXTS[problem], problem === 'key' && KEY_ADVICE], ' ')}
          </Notice>
        )}
        {found && <Comparison found={found} />}
        {!found && !problem && <Notice>Saldot hämtas från Stripe. Det kan ta några minuter.</Notice>}
        <div className="flex flex-wrap gap-2">
          {problem !== 'testMode' && (
            <ActionButton action={readStripeNow} input={{}}>
              Stäm av nu
            </ActionButton>
          )}
          <Link href={SETTINGS_PATH} className="button-small">
            Startdag och moms
          </Link>
        </div>
      </div>
    </Panel>
  )
}
