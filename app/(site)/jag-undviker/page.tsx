import { AvoidChoice, AvoidedIngredients } from '@/components/ingredients/avoid-choice'
import { RedirectOrNotFound } from '@/components/layout/redirect-or-not-found'
import { WhileOn } from '@/components/ui/areas'
import { Link } from '@/components/ui/link'
import { PageHeading } from '@/components/ui/page-heading'
import { MoreLink } from '@/components/ui/section-heading'
import { avoidedGroup } from '@/lib/ingredients/avoiding'
import { ALL_GROUPS, GROUPS } from '@/lib/ingredients/groups'
import { AVOID_PATH, GLOSSARY_PATH } from '@/lib/ingredients/paths'
import { areaPage } from '@/lib/seo/metadata'
import { isOn } from '@/lib/settings/store'

const INTRO =
  'Kryssa i det du vill slippa, så märker vi ut det i butiken. Listan sparas bara i den här webbläsaren, och vi ser den aldrig.'

export const generateMetadata = () => areaPage('avoid', { title: 'Jag undviker', description: INTRO, path: AVOID_PATH })

export default async function AvoidPage() {
  if (!(await isOn('avoid'))) return <RedirectOrNotFound path={AVOID_PATH} />
  return (
    <div className="page pb-section">
      <PageHeading title="Jag *undviker*" intro={INTRO} />
      <div className="grid gap-2 md:grid-cols-2 md:gap-3 xl:grid-cols-4">
        {ALL_GROUPS.map((group) => (
          <AvoidChoice
            key={group}
            item={avoidedGroup(group)}
            label={GROUPS[group].name}
            hint={GROUPS[group].text}
            asCard
          />
        ))}
        <section className="bg-blush p-4 md:col-span-2 md:p-6">
          <h2 className="text-name">Enskilda ingredienser</h2>
          <AvoidedIngredients />
          <WhileOn area="glossary">
            <MoreLink href={GLOSSARY_PATH}>Välj i ordlistan</MoreLink>
          </WhileOn>
        </section>
      </div>
      <Link href="/shop" className="button mt-10">
        Till butiken
      </Link>
      <p className="mt-6 max-w-xl text-small text-muted">
        Står det ”Vi kan inte utesluta” har produkten ett namn som vi inte känner igen, eller ingen lista alls.
        Innehållet kan ändras. Läs alltid på förpackningen om du är allergisk.
      </p>
    </div>
  )
}
