import type { ReactNode } from 'react'
import { AnyLink } from '@/components/ui/any-link'
import { OutsideLink } from '@/components/ui/outside-link'
import { aftercarePath, AVOID_PATH, GLOSSARY_PATH } from '@/lib/ingredients/paths'
import { PRIVACY_PATH, TERMS_PATH, WITHDRAWAL_PATH } from '@/lib/legal/paths'
import { shownMenu, type MenuLink } from '@/lib/pages/menu'
import { leadsToWhatIsOff } from '@/lib/settings/areas'
import { CONTACT_PATH, contactLinks, sellerLine, socialLinks } from '@/lib/settings/derived'
import type { Settings } from '@/lib/settings/schema'

const ADVICE_LINKS = [
  { href: '/rutiner', label: 'Rutiner' },
  { href: aftercarePath(), label: 'Eftervård' },
  { href: GLOSSARY_PATH, label: 'Ingredienser' },
  { href: AVOID_PATH, label: 'Jag undviker' },
]

const CUSTOMER_LINKS = [
  { href: '/user/profil', label: 'Mitt konto' },
  { href: WITHDRAWAL_PATH, label: 'Ångra köp' },
  { href: TERMS_PATH, label: 'Köpvillkor' },
  { href: PRIVACY_PATH, label: 'Integritet och kakor' },
  { href: CONTACT_PATH, label: 'Kontakta oss' },
]

const LINK = 'flex min-h-touch items-center wrap-anywhere hover:underline md:min-h-9'

function Column({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <h2 className="caps mb-3 text-tint">{title}</h2>
      {children}
    </div>
  )
}

const pageLinks = (links: MenuLink[]) =>
  links.map(({ href, label }, index) => (
    <AnyLink key={index} href={href} className={LINK}>
      {label}
    </AnyLink>
  ))

export async function Footer({ settings }: { settings: Settings }) {
  const advice = ADVICE_LINKS.filter(({ href }) => !leadsToWhatIsOff(href, settings))
  const { company, contact } = settings
  const contacts = contactLinks(settings)
  return (
    <footer className="bg-accent text-small text-paper print:hidden">
      <div className="page grid grid-cols-2 gap-x-6 gap-y-10 py-16 lg:auto-cols-[minmax(0,1fr)] lg:grid-flow-col lg:grid-cols-[1.6fr] lg:py-24">
        <div className="max-lg:col-span-2">
          <p className="font-serif text-title">{company.name}</p>
          <p className="mt-4 whitespace-pre-line text-tint">{contact.hours}</p>
          <div className="mt-4 flex gap-7">
            {socialLinks(settings).map(({ name, href }) => (
              <OutsideLink key={name} href={href} className={`caps ${LINK}`}>
                {name}
              </OutsideLink>
            ))}
          </div>
        </div>
        <Column title="Utforska">{pageLinks((await shownMenu()).footer)}</Column>
        {advice.length > 0 && <Column title="Råd">{pageLinks(advice)}</Column>}
        <Column title="Kundservice">{pageLinks(CUSTOMER_LINKS)}</Column>
        {contacts.length > 0 && (
          <Column title="Kontakt">
            {contacts.map(({ href, label }) => (
              <OutsideLink key={label} href={href} className={LINK}>
                {label}
              </OutsideLink>
            ))}
          </Column>
        )}
      </div>
      <div className="page">
        <p className="border-t border-paper/20 py-6 text-label text-tint">{sellerLine(settings)}</p>
      </div>
    </footer>
  )
}
