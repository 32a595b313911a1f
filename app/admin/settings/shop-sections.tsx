import { PictureField, Pictures } from '@/components/admin/picture-field'
import { VatKindChoice } from '@/components/gift-cards/vat-kind-choice'
import { Checkbox, ChipGroup, Field, TextArea } from '@/components/ui/field'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { ACCOUNT_NAMES } from '@/lib/books/accounts'
import { TERMS_PATH } from '@/lib/legal/paths'
import { PAYMENT_LOGOS } from '@/lib/settings/payment-logos'
import type { Settings } from '@/lib/settings/schema'
import type { Sections } from './sections'
import { WayRows } from './way-rows'

export const shopSections = ({ shipping, payment, giftCards, guarantee, shop, accounts }: Settings): Sections => ({
  shipping: {
    title: 'Frakt och upphämtning',
    fields: (
      <>
        <WayRows stored={shipping.ways} />
        <Checkbox name="pickup" label="Kunder kan hämta gratis i salongen" defaultChecked={shipping.pickup} />
        <p className="text-small text-muted">
          <Link href={TERMS_PATH} className="link">
            Köpvillkoren
          </Link>{' '}
          och integritetstexten fylls i från dina inställningar. De är en mall och ingen juridisk rådgivning, så låt
          någon sakkunnig läsa dem innan du öppnar.
        </p>
      </>
    ),
  },
  payment: {
    title: 'Betalsätt',
    fields: (
      <ChipGroup
        name="methods"
        label="Visas i varukorgen"
        hint="Vilka betalsätt som går att använda bestämmer du hos Stripe. Välj samma här."
        options={Object.entries(PAYMENT_LOGOS).map(([value, label]) => ({ value, label }))}
        chosen={payment.methods}
      />
    ),
  },
  giftCards: {
    title: 'Presentkort',
    fields: (
      <>
        <Checkbox
          name="enabled"
          label="Sälj presentkort i webbutiken"
          hint="Kort som är sålda gäller också om du slutar sälja."
          defaultChecked={giftCards.enabled}
        />
        <VatKindChoice
          legend="Moms"
          hint="Fråga den som sköter din bokföring, och ställ in kassan likadant. Ett kort behåller den sort det såldes som."
          chosen={giftCards.vatKind}
        />
        <Field
          name="months"
          label="Giltighetstid (månader)"
          inputMode="numeric"
          hint="Från 6 till 120. Den står i köpvillkoren och på kortet."
          defaultValue={giftCards.months}
        />
      </>
    ),
  },
  guarantee: {
    title: 'EU:s meddelande om garanti',
    fields: (
      <>
        <p className="text-small text-muted">
          EU har ett meddelande om den lagstadgade garantin, som kunden ska se innan hon köper (förordning 2025/1960).
          Det måste vara EU:s egen bild, så vi kan inte skicka med det. Hämta den svenska versionen i färg hos
          EU-kommissionen, som PNG eller JPG. Den visas sedan i kassan, före knappen för att betala.
        </p>
        <Pictures>
          <PictureField name="picture" label="Meddelandet" stored={guarantee.picture} />
        </Pictures>
      </>
    ),
  },
  shop: {
    title: 'Paus och lagervarning',
    fields: (
      <>
        <Checkbox
          name="paused"
          label="Pausa butiken"
          hint="Produkterna syns, men ingen kan betala."
          defaultChecked={shop.paused}
        />
        <TextArea name="pausedText" label="Text under pausen" optional defaultValue={shop.pausedText} />
        <Field name="lowStock" label="Varna när så här få är kvar" inputMode="numeric" defaultValue={shop.lowStock} />
      </>
    ),
  },
  accounts: {
    title: 'Konton i bokföringen',
    fields: (
      <div className="grid gap-5 sm:grid-cols-2">
        <Notice className="sm:col-span-2">
          Ett nytt kontonummer gäller alla filer som du laddar ner efteråt, också för tidigare månader. Ladda ner de
          månader som ska ha det gamla numret innan du byter.
        </Notice>
        {Object.entries(ACCOUNT_NAMES).map(([role, label]) => (
          <Field
            key={role}
            name={role}
            label={label}
            inputMode="numeric"
            defaultValue={accounts[role as keyof typeof accounts]}
          />
        ))}
      </div>
    ),
  },
})
