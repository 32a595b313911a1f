import { Link } from '@/components/ui/link'
import { MessagePage } from '@/components/ui/message-page'

export function PageMissing() {
  return (
    <MessagePage title="Sidan finns inte" text="Länken kan vara gammal, eller så har vi tagit bort det du letar efter.">
      <Link href="/" className="button">
        Till startsidan
      </Link>
      <Link href="/shop" className="button-outline">
        Se produkterna
      </Link>
    </MessagePage>
  )
}
