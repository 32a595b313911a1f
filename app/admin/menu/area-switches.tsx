import { Checkbox } from '@/components/ui/field'
import { AREA_NAMES, AREAS, type Area } from '@/lib/settings/areas'
import type { Settings } from '@/lib/settings/schema'

const HINTS: Record<Area, string> = {
  events: 'Kvällar och träffar, med datum och bokningslänk.',
  courses: 'Dina kurser, med datum och bokningslänk.',
  routines:
    'Produkter för morgon och kväll, för alla eller som en QR-kod till en kund. Koderna fungerar bara när detta är på.',
  aftercare: 'Kunden ser vad hon ska pausa före och efter en behandling.',
  glossary: 'Förklarar ingredienserna, på egna sidor och vid varje produkt.',
  avoid: 'Kunden väljer vad hon vill slippa, och butiken märker ut det.',
}

export function AreaSwitches({ areas }: Pick<Settings, 'areas'>) {
  return (
    <div className="group/areas grid">
      <p className="mb-3 text-small text-muted">
        Det du stänger av syns varken för kunderna eller på adminpanelen. Inget raderas, och allt kommer tillbaka när du
        slår på det igen.
      </p>
      {AREA_NAMES.map((area) => (
        <Checkbox
          key={area}
          name={area}
          label={AREAS[area].name}
          hint={HINTS[area]}
          defaultChecked={areas[area]}
          className="border-t pt-1 pb-3"
        />
      ))}
      <Checkbox
        name="indexShippedGlossary"
        label="Visa ordlistans texter för Google"
        hint="De färdiga är skrivna av en språkmodell och står under ditt namn, så läs dem först. Texter som du själv har skrivit visas alltid."
        defaultChecked={areas.indexShippedGlossary}
        className="hidden border-t pt-1 group-has-[[name=glossary]:checked]/areas:block"
      />
    </div>
  )
}
