import { Link } from '@/components/ui/link'
import { MessagePage } from '@/components/ui/message-page'
import { privatePage } from '@/lib/seo/metadata'

export const metadata = privatePage('Ingen behörighet')

export default function ForbiddenPage() {
  return (
    <MessagePage title="Bara för personalen" text="Ditt konto har inte behörighet till den här sidan.">
      <Link href="/" className="button">
        Till startsidan
      </Link>
      <Link href="/user/profil" className="button-outline">
        Mitt konto
      </Link>
    </MessagePage>
  )
}
