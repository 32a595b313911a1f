import { Panel } from '@/components/admin/admin-page'
import { Link } from '@/components/ui/link'
import { BackLink } from '@/components/ui/section-heading'
import { requireAdmin } from '@/lib/auth/current-user'
import { countToPack, parcelsToPack } from '@/lib/orders/packing'
import { firstOf, positiveInteger, type QueryPage } from '@/lib/plumbing/http/search-params'
import { parcelPath, PICK_LIST_PATH } from '../paths'
import { Packing } from './packing'
import { ParcelView } from './parcel-view'

function TheEnd({ skipped, listedAt }: { skipped: number; listedAt?: number }) {
  return (
    <Panel narrow>
      <p className="mb-4">{skipped > 0 ? `${skipped} paket väntar fortfarande.` : 'Inget mer väntar på att packas.'}</p>
      <div className="flex flex-wrap gap-2 max-md:*:grow">
        {skipped > 0 && (
          <Link href={parcelPath(null, listedAt)} className="button">
            Packa resten
          </Link>
        )}
        <Link href="/admin" className="button-outline">
          Till adminpanelen
        </Link>
      </div>
    </Panel>
  )
}

export default async function ParcelPage({ searchParams }: QueryPage) {
  await requireAdmin()
  const { fran, sedan } = await searchParams
  const from = positiveInteger(firstOf(fran)) ?? 0
  const listedAt = Number(firstOf(sedan)) || undefined
  const [[parcel], left] = await Promise.all([parcelsToPack({ from, take: 1 }), countToPack()])
  const title = parcel?.title ?? (left > 0 ? 'Det var det sista' : 'Allt är packat')
  return (
    <Packing>
      <title>{`${title} · Adminpanel`}</title>
      <div className="flex items-center justify-between">
        <BackLink href={PICK_LIST_PATH}>Plocklista</BackLink>
        {parcel && <p className="text-small text-muted">{left} kvar att packa</p>}
      </div>
      <h1 className="mb-3 text-heading md:mb-8 md:text-title">{title}</h1>
      {parcel ? (
        <ParcelView key={parcel.title} parcel={parcel} listedAt={listedAt} />
      ) : (
        <TheEnd skipped={left} listedAt={listedAt} />
      )}
    </Packing>
  )
}
