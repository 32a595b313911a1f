import { RedirectOrNotFound } from '@/components/layout/redirect-or-not-found'
import { Disclosure } from '@/components/ui/disclosure'
import { Notice } from '@/components/ui/notice'
import { PageHeading } from '@/components/ui/page-heading'
import { allAftercare } from '@/lib/advice/aftercare/plans'
import { GROUPS } from '@/lib/ingredients/groups'
import { aftercarePath } from '@/lib/ingredients/paths'
import { countOf } from '@/lib/plumbing/text'
import { allTreatments } from '@/lib/salon/treatments'
import { areaPage } from '@/lib/seo/metadata'
import { getSettings, isOn } from '@/lib/settings/store'
import { Planner } from './planner'

const INTRO =
  'Välj behandling och dag, så ser du vilka av dina produkter som ska vila och när du kan börja igen. Dina val stannar i din webbläsare.'

export const generateMetadata = () =>
  areaPage('aftercare', { title: 'Eftervård', description: INTRO, path: aftercarePath() })

export default async function AftercarePage() {
  if (!(await isOn('aftercare'))) return <RedirectOrNotFound path={aftercarePath()} />
  const plans = await allAftercare()
  const treatments = (await allTreatments()).map(({ id, slug, name }) => {
    const plan = plans.find(({ treatmentId }) => treatmentId === id)
    return { slug, name, advice: plan?.advice ?? '', rules: plan?.rules ?? [], tips: plan?.tips ?? [] }
  })
  return (
    <div className="page max-w-7xl pb-section">
      <PageHeading title="Före och *efter* behandlingen" intro={INTRO} />
      <Planner treatments={treatments} />
      <Notice className="my-10">
        {(await getSettings()).demo.invented && 'Råden i den här demon är påhittade exempel. '}
        Det här är salongens egna skötselråd och inga medicinska råd. Fråga vården om du använder receptbelagd hudvård
        eller om huden reagerar.
      </Notice>
      {plans.length > 0 && <h2 className="border-b pb-3 text-heading">Alla råd</h2>}
      {plans.map(({ id, treatment, rules, advice }) => (
        <Disclosure key={id} title={treatment.name}>
          <ul className="mb-3 text-small">
            {rules.map(({ group, daysBefore, daysAfter }) => (
              <li key={group}>
                {GROUPS[group].name}: pausa {countOf(daysBefore, 'dag', 'dagar')} före och {daysAfter} efter.
              </li>
            ))}
          </ul>
          <p className="text-small whitespace-pre-line text-muted">{advice}</p>
        </Disclosure>
      ))}
    </div>
  )
}
