import { MessagePage } from '@/components/ui/message-page'
import { PAGE_FAILED } from '@/lib/look/apology'

export function PageFailed({ text = PAGE_FAILED }: { text?: string }) {
  return (
    <MessagePage title="Något gick fel" text={text}>
      <button className="button" onClick={() => location.reload()}>
        Försök igen
      </button>
    </MessagePage>
  )
}
