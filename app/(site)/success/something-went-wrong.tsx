import { MessagePage } from '@/components/ui/message-page'
import { CONTACT_PATH } from '@/lib/settings/derived'
import { getSettings } from '@/lib/settings/store'

export async function SomethingWentWrong() {
  const { email } = (await getSettings()).contact
  return (
    <MessagePage
      title="Något gick fel"
      text="Vi hittar inte din order. Om du har betalat, hör av dig så reder vi ut det."
    >
      <a href={email ? `mailto:${email}` : CONTACT_PATH} className="link py-2">
        {email || 'Kontakta oss'}
      </a>
    </MessagePage>
  )
}
