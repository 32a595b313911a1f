import { notFound } from 'next/navigation'
import { FormPage } from '@/components/account/form-page'
import { DraftNotice } from '@/components/ui/draft-notice'
import { TextArea } from '@/components/ui/field'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { MessagePage } from '@/components/ui/message-page'
import { RatingField } from '@/components/ui/rating-field'
import { requireUser } from '@/lib/auth/current-user'
import { productPath } from '@/lib/catalog/paths'
import { positiveInteger, type ParamsOf } from '@/lib/plumbing/http/search-params'
import { reviewDraft } from '@/lib/reviews/product-reviews'
import { privatePage } from '@/lib/seo/metadata'
import { sendReview } from './actions'

export const metadata = privatePage('Skriv ett omdöme')

export default async function ReviewPage({ params }: ParamsOf<'id'>) {
  const user = await requireUser()
  const productId = positiveInteger((await params).id) ?? 0
  const draft = await reviewDraft(user.id, productId)
  if (!draft) notFound()
  const { name, earlier, mayWrite } = draft
  if (!mayWrite) {
    return (
      <MessagePage title="Först efter köpet" text={`Bara den som har köpt ${name} i webbutiken kan skriva ett omdöme.`}>
        <Link href={productPath(productId)} className="button">
          Till produkten
        </Link>
      </MessagePage>
    )
  }
  const intro = earlier?.hiddenReason
    ? `Salongen har dolt ditt omdöme: ${earlier.hiddenReason}`
    : `Omdömet visas ${user.firstName ? 'med ditt förnamn' : 'utan namn'}.`
  return (
    <FormPage title={name} intro={intro}>
      <Form action={sendReview} redirectNotice="Tack för ditt omdöme!">
        <DraftNotice />
        <input type="hidden" name="productId" value={productId} />
        <RatingField rating={earlier?.rating} />
        <TextArea name="text" label="Vad tycker du?" defaultValue={earlier?.text} />
        <FormMessage />
        <SubmitButton>Skicka omdömet</SubmitButton>
      </Form>
    </FormPage>
  )
}
