import { Panel } from '@/components/admin/admin-page'
import { MissedList } from '@/components/admin/missed-list'
import { commonestMissingAddresses } from '@/lib/addresses/missing'
import { formatDay } from '@/lib/plumbing/time'
import { forget } from './actions'
import { REDIRECTS_PATH } from './paths'

const MOST_SHOWN = 20

export async function MissingAddresses() {
  const addresses = await commonestMissingAddresses(MOST_SHOWN)
  return (
    <Panel narrow title="Adresser som saknas">
      <p className="text-small text-muted">
        {addresses.length > 0
          ? 'Här fick besökare se ”Sidan finns inte”. De vanligaste står först.'
          : 'Ingen har frågat efter en adress som saknas.'}
      </p>
      <MissedList
        rows={addresses.map(({ path, count, lastAt }) => ({ text: path, count, lastDay: formatDay(lastAt) }))}
        mend={{ path: REDIRECTS_PATH, label: 'Led om', nameFor: (path) => `Led om ${path}` }}
        forget={forget}
      />
    </Panel>
  )
}
