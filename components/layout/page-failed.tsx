import { MessagePage } from '@/components/ui/message-page'

export const PAGE_FAILED = 'Vi kunde inte hämta sidan just nu. Försök igen om en liten stund.'

export function PageFailed({ text = PAGE_FAILED }: { text?: string }) {
  return (
    <MessagePage title="Något gick fel" text={text}>
      <button className="button" onClick={() => location.reload()}>
        Försök igen
      </button>
    </MessagePage>
  )
}
