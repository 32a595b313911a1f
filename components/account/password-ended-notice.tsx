import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import type { Viewer } from '@/lib/auth/current-user'
import { PASSWORD_ENDED_KEY } from '@/lib/auth/landing'
import { localPath } from '@/lib/plumbing/http/local-path'
import { firstOf, type SearchParams } from '@/lib/plumbing/http/search-params'

/** On the page where she lands after the first proof of her address. */
export function PasswordEndedNotice({ user, query }: { user: Viewer; query: SearchParams }) {
  if (!query[PASSWORD_ENDED_KEY] || user.hasPassword) return null
  const wanted = localPath(firstOf(query.redirect))
  return (
    <Notice className="mb-8">
      <strong className="block font-medium">Din adress är nu bekräftad.</strong>
      För säkerhets skull gäller inte det gamla lösenordet längre, och andra enheter är utloggade. Du kan välja ett nytt
      under Mitt konto, eller fortsätta att logga in med kod.
      {wanted && (
        <Link href={wanted} className="link -mb-2 block w-fit py-3">
          Fortsätt dit du var på väg
        </Link>
      )}
    </Notice>
  )
}
