import { AdminPage, Panel } from '@/components/admin/admin-page'
import { areaRequest } from '@/components/admin/area-request'
import { List } from '@/components/admin/list'
import { CodeField } from '@/components/gift-cards/code-field'
import { Form } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { cardEnding, cardTitle } from '@/lib/gift-cards/labels'
import { listCards, owedOnCards, type CARD_FILTERS } from '@/lib/gift-cards/list'
import { ADMIN_CARDS_PATH, adminCardPath, STATEMENT_PATH } from '@/lib/gift-cards/paths'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { formatAmount } from '@/lib/plumbing/money'
import { joinPresent } from '@/lib/plumbing/text'
import { settingsPath } from '@/lib/settings/derived'
import { getSettings } from '@/lib/settings/store'
import { open } from './actions'
import { CardTags } from './card-tags'

const FILTERS: Record<keyof typeof CARD_FILTERS, string> = {
  '': 'Alla',
  aktiva: 'Med saldo',
  sparrade: 'Spärrade',
  slut: 'Tomma',
}

export default async function GiftCardsPage(props: QueryPage) {
  const { query } = await areaRequest(props)
  const { enabled, vatKind } = (await getSettings()).giftCards
  const owed = await owedOnCards()
  return (
    <AdminPage
      title="Presentkort"
      tools={
        vatKind && (
          <Link href={`${ADMIN_CARDS_PATH}/nytt`} className="button-small">
            Lägg in ett kort
          </Link>
        )
      }
    >
      {!enabled && (
        <Notice>
          Webbutiken säljer inte presentkort.{owed.cards > 0 && ' De som redan finns går att använda.'}{' '}
          <Link href={settingsPath('giftCards')} className="link">
            Slå på dem under Inställningar.
          </Link>
        </Notice>
      )}
      {vatKind && (
        <div className="grid gap-5 md:grid-cols-[3fr_2fr] md:gap-8">
          <Panel title="Lös in">
            <Form action={open} draftName={null}>
              <CodeField button="Öppna" />
            </Form>
            <p className="mt-3 text-small text-muted">Eller rikta telefonens kamera mot kortets QR-kod.</p>
          </Panel>
          <Panel>
            <p className="caps text-muted">Du är skyldig, på {owed.cards} kort</p>
            <p className="my-2 font-serif text-heading lining-nums">{formatAmount(owed.amountOre)}</p>
            <Link href={STATEMENT_PATH} className="link inline-block py-2 text-small">
              Månadens avstämning
            </Link>
          </Panel>
        </div>
      )}
      <List
        path={ADMIN_CARDS_PATH}
        query={query}
        listing={await listCards(query)}
        empty="Här hamnar korten när de är sålda."
        search="Sök namn eller e-post"
        filters={FILTERS}
        columns={{
          Kort: (card) => (
            <>
              <Link href={adminCardPath(card)} className="link -my-2 mr-2 inline-block py-2 font-medium">
                {cardTitle(cardEnding(card))}
              </Link>
              <CardTags card={card} />
            </>
          ),
          Till: (card) => joinPresent([card.receiverName, card.email], ' · '),
          Saldo: (card) => `${formatAmount(card.balanceOre)} av ${formatAmount(card.valueOre)}`,
          'Sista dag': (card) => card.lastDay,
        }}
      />
    </AdminPage>
  )
}
