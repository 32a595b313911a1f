import { ActionButton } from '@/components/admin/action-button'
import { Panel } from '@/components/admin/admin-page'
import { KeepLooking } from '@/components/ui/keep-looking'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { pictureProgress } from '@/lib/import-export/pictures'
import { countOf } from '@/lib/plumbing/text'
import { settlePictures } from './actions'

export async function PictureStatus() {
  const { waiting, failedCount, failed } = await pictureProgress()
  return (
    <>
      {waiting > 0 && (
        <Notice>
          {countOf(waiting, 'bild', 'bilder')} kvar att hämta. Du kan lämna sidan under tiden.
          <KeepLooking />
        </Notice>
      )}
      {failedCount > 0 && (
        <Panel title={`${countOf(failedCount, 'bild', 'bilder')} gick inte att hämta`}>
          <ul className="mb-4 divide-y text-small">
            {failed.map(({ productId, position, product, error }) => (
              <li key={`${productId}-${position}`} className="py-2">
                <Link href={`/admin/products?redigera=${productId}`} className="link inline-block py-1 font-medium">
                  {product.name}, bild {position + 1}
                </Link>
                <p className="text-muted">{error}</p>
              </li>
            ))}
          </ul>
          <div className="flex gap-2">
            <ActionButton action={settlePictures} input={{ retry: true }}>
              Försök igen
            </ActionButton>
            <ActionButton action={settlePictures} input={{ retry: false }}>
              Töm listan
            </ActionButton>
          </div>
        </Panel>
      )}
    </>
  )
}
