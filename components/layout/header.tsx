import { UserLink } from '@/components/account/user-link'
import { CartButton } from '@/components/cart/cart-button'
import { HeaderSearch, SearchButton } from '@/components/search/header-search'
import { Dialog, DialogButton } from '@/components/ui/dialog'
import { Icon } from '@/components/ui/icon'
import { Link } from '@/components/ui/link'
import { OutsideLink } from '@/components/ui/outside-link'
import { shownMenu, type MenuLink } from '@/lib/pages/menu'
import { sum } from '@/lib/plumbing/money'
import { bookingLink, bookingText, directionsLink } from '@/lib/settings/derived'
import type { Settings } from '@/lib/settings/schema'
import { HidingHeader } from './hiding-header'
import { Logo } from './logo'
import { NavLinks } from './nav-links'
import { TopBar } from './top-bar'

const MENU = 'menu'

// In letters, with three for each gap: what our own five links take.
const ROOM_BESIDE_LOGO = 55

const fitsBesideLogo = (links: MenuLink[]) => sum(links.map(({ label }) => label.length + 3)) <= ROOM_BESIDE_LOGO

function WideMenu({ links, className }: { links: MenuLink[]; className: string }) {
  return (
    <nav aria-label="Huvudmeny" className={`flex max-xl:hidden ${className}`}>
      <NavLinks
        links={links}
        className="caps py-3.5 whitespace-nowrap underline-offset-8 hover:underline aria-[current]:underline"
      />
    </nav>
  )
}

function BookButton({ href, className }: { href: string; className: string }) {
  return (
    <OutsideLink href={href} className={`button-outline min-h-touch shrink-0 px-5 max-xl:hidden ${className}`}>
      Boka tid
    </OutsideLink>
  )
}

/** On a wide screen a short menu stands beside the logo, and a long one has a row of its own below it. */
export async function Header({ settings }: { settings: Settings }) {
  const links = (await shownMenu()).header
  const isShort = fitsBesideLogo(links)
  const { topBar, company } = settings
  const topLinks = [
    { href: bookingLink(settings), label: bookingText(settings) },
    { href: '/shop', label: topBar.shop },
    { href: directionsLink(settings) ?? '/om-mig', label: topBar.map },
  ]
  return (
    <>
      <HidingHeader>
        <TopBar links={topLinks.filter((link) => link.label)} />
        <div className="page grid h-16 grid-cols-[1fr_minmax(0,auto)_1fr] items-center gap-x-1 xl:h-20 xl:gap-x-10">
          <div className="-ml-2.5 flex xl:hidden">
            <DialogButton dialog={MENU} className="icon-button" aria-label="Öppna menyn">
              <Icon name="menu" className="size-6" />
            </DialogButton>
            <SearchButton />
          </div>
          {isShort ? (
            <WideMenu links={links} className="gap-[clamp(1.25rem,5vw-2.75rem,1.75rem)]" />
          ) : (
            <BookButton href={bookingLink(settings)} className="justify-self-start" />
          )}
          <Link href="/" aria-label={`${company.name}, startsida`} className="flex min-h-touch max-w-72 items-center">
            <Logo company={company} />
          </Link>
          <div className="-mr-2.5 flex items-center justify-end">
            <HeaderSearch />
            {isShort && <BookButton href={bookingLink(settings)} className="mr-5" />}
            <UserLink />
            <CartButton />
          </div>
        </div>
        {!isShort && <WideMenu links={links} className="page -mt-3 flex-wrap justify-center gap-x-10 pb-1" />}
      </HidingHeader>
      <Dialog id={MENU} title="Meny" shape="left">
        <nav aria-label="Mobilmeny" className="mb-8 grid border-t">
          <NavLinks
            links={links}
            className="border-b py-4 font-serif text-heading font-medium aria-[current]:text-clay"
          />
        </nav>
        <OutsideLink href={bookingLink(settings)} className="button mt-auto">
          Boka tid
        </OutsideLink>
      </Dialog>
    </>
  )
}
