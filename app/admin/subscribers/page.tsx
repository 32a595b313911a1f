import { AdminPage } from '@/components/admin/admin-page'
import { areaRequest } from '@/components/admin/area-request'
import { List } from '@/components/admin/list'
import { RemoveButton } from '@/components/admin/remove-button'
import { Link } from '@/components/ui/link'
import { listSubscribers } from '@/lib/contact/subscribers'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { formatDateTime } from '@/lib/plumbing/time'
import { remove } from './actions'

export default async function SubscribersPage(props: QueryPage) {
  const { query } = await areaRequest(props)
  return (
    <AdminPage
      title="Prenumeranter"
      back={{ href: '/admin/letters', label: 'Nyhetsbrev' }}
      intro="Breven går till dem som har bekräftat. I listan som du laddar ner har var och en sin länk för att avsluta. Skickar du med ett annat verktyg ska den länken stå i varje brev."
      tools={
        <>
          <Link href="/admin/import" className="button-small">
            Importera
          </Link>
          <a href="/admin/subscribers/export" download className="button-small">
            Ladda ner listan
          </a>
        </>
      }
    >
      <List
        path="/admin/subscribers"
        query={query}
        listing={await listSubscribers(query)}
        empty="Ingen står på listan."
        columns={{
          'E-post': (subscriber) => subscriber.email,
          Bekräftad: ({ confirmedAt }) => (confirmedAt ? formatDateTime(confirmedAt) : 'Inte än'),
          Källa: ({ source }) => source || 'Webbplatsen',
        }}
        actions={({ id, email }) => <RemoveButton id={id} name={email} action={remove} />}
      />
    </AdminPage>
  )
}
