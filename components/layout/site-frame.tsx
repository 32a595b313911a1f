import type { ReactNode } from 'react'
import { AddedPopup } from '@/components/cart/added-popup'
import { CartDrawer } from '@/components/cart/cart-drawer'
import { PaymentLogos } from '@/components/cart/payment-logos'
import { today } from '@/lib/plumbing/time'
import { closedReason, noticeOn } from '@/lib/settings/derived'
import { getSettings } from '@/lib/settings/store'
import { Footer } from './footer'
import { Header } from './header'
import { TestModeBar } from './test-mode-bar'

export async function SiteFrame({ children }: { children: ReactNode }) {
  const settings = await getSettings()
  const notices = [noticeOn(settings, today()), closedReason(settings)].filter(Boolean)
  return (
    <div className="flex min-h-dvh flex-col">
      <a href="#innehall" className="button fixed top-2 left-2 z-50 not-focus:-translate-y-24 print:hidden">
        Hoppa till innehållet
      </a>
      {settings.demo.invented && (
        <aside aria-label="Demo" className="bg-blush px-4 py-1 text-center text-label print:hidden">
          Demo: salong, varor och omdömen är påhittade.
        </aside>
      )}
      <TestModeBar />
      <Header settings={settings} />
      {notices.length > 0 && (
        <aside
          aria-label="Aktuellt"
          className="bg-tint px-4 py-3 text-center text-small whitespace-pre-line print:hidden"
        >
          {notices.join('\n')}
        </aside>
      )}
      <main id="innehall" tabIndex={-1} className="grow">
        {children}
      </main>
      <Footer settings={settings} />
      <CartDrawer paymentLogos={<PaymentLogos methods={settings.payment.methods} />} />
      <AddedPopup />
    </div>
  )
}
