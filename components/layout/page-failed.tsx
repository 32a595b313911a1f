import { MessagePage } from '@/components/ui/message-page'

export function PageFailed() {
  return (
    <MessagePage title="Något gick fel" text="Vi kunde inte hämta sidan just nu. Försök igen om en liten stund.">
      <button className="button" onClick={() => location.reload()}>
        Försök igen
      </button>
    </MessagePage>
  )
}
