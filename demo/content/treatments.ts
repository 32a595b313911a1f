import type { Motif } from './motifs'

type DemoTreatment = {
  name: string
  category: string
  description: string
  priceOre: number
  priceIsFrom?: true
  minutes: number
  motif: Motif
  beforeAfter?: true
}

export const treatmentCategories: string[] = [
  'Ansiktsbehandlingar',
  'Fransar & bryn',
  'Kropp & massage',
  'Händer & fötter',
]

export const treatments: DemoTreatment[] = [
  {
    name: 'Lyster signatur',
    category: 'Ansiktsbehandlingar',
    description:
      'Vår mest omtyckta behandling. Rengöring, mild peeling, en lång massage av ansikte, nacke och ' +
      'dekolletage och till sist en mask som Elin blandar för just din hud.',
    priceOre: 129500,
    minutes: 90,
    motif: 'magnolia',
    beforeAfter: true,
  },
  {
    name: 'Klassisk ansiktsbehandling',
    category: 'Ansiktsbehandlingar',
    description:
      'Hudanalys, ånga, portömning och mask. En grundlig genomgång som passar lika bra första gången som var ' +
      'sjätte vecka.',
    priceOre: 94500,
    minutes: 60,
    motif: 'bowl',
  },
  {
    name: 'Fuktkur',
    category: 'Ansiktsbehandlingar',
    description: 'Lager på lager av fukt, svala kompresser och en lätt massage. Allt vi använder är oparfymerat.',
    priceOre: 89500,
    minutes: 60,
    motif: 'eucalyptus',
  },
  {
    name: 'Syrapeeling',
    category: 'Ansiktsbehandlingar',
    description:
      'En peeling med fruktsyror som anpassas efter din hud och ger den en lenare yta och mer lyster. ' +
      'Pausa retinol en vecka före besöket.',
    priceOre: 109500,
    minutes: 45,
    motif: 'bottles',
    beforeAfter: true,
  },
  {
    name: 'Hudanalys och rådgivning',
    category: 'Ansiktsbehandlingar',
    description:
      'Vi tittar på din hud och på det du redan använder. Du går hem med en enkel rutin, nedskriven på ett ' + 'kort.',
    priceOre: 39500,
    minutes: 30,
    motif: 'ginkgo',
  },
  {
    name: 'Fransböjning med färg',
    category: 'Fransar & bryn',
    description: 'Dina egna fransar böjs från roten och färgas. Resultatet håller i ungefär sex veckor.',
    priceOre: 79500,
    minutes: 60,
    motif: 'grass',
    beforeAfter: true,
  },
  {
    name: 'Brynformning',
    category: 'Fransar & bryn',
    description: 'Vi mäter, plockar och klipper fram en form som följer ditt ansikte.',
    priceOre: 32500,
    minutes: 20,
    motif: 'fern',
  },
  {
    name: 'Färgning av fransar och bryn',
    category: 'Fransar & bryn',
    description:
      'Färg i en ton som vi väljer tillsammans. Formning av brynen ingår. Är det första gången gör vi ett ' +
      'test på huden två dygn innan.',
    priceOre: 49500,
    minutes: 40,
    motif: 'mirror',
  },
  {
    name: 'Aromamassage',
    category: 'Kropp & massage',
    description: 'Långsam helkroppsmassage med varm olja. Du väljer doft när du kommer, eller ingen alls.',
    priceOre: 92500,
    minutes: 60,
    motif: 'lavender',
  },
  {
    name: 'Varma stenar',
    category: 'Kropp & massage',
    description: 'Släta, varma stenar och lugna strykningar över rygg, axlar och ben. Räkna med att somna.',
    priceOre: 119500,
    minutes: 80,
    motif: 'stones',
  },
  {
    name: 'Ryggbehandling',
    category: 'Kropp & massage',
    description: 'Rengöring, skrubb, lermask och massage för den del av huden som du själv har svårast att nå.',
    priceOre: 79500,
    priceIsFrom: true,
    minutes: 45,
    motif: 'olive',
  },
  {
    name: 'Manikyr',
    category: 'Händer & fötter',
    description: 'Filning, nagelbandsvård och handmassage. Vi avslutar med polering eller lack.',
    priceOre: 59500,
    minutes: 45,
    motif: 'poppy',
  },
  {
    name: 'Pedikyr',
    category: 'Händer & fötter',
    description: 'Fotbad, filning och nagelvård, följt av en ordentlig massage upp till knäna.',
    priceOre: 74500,
    minutes: 60,
    motif: 'towels',
  },
  {
    name: 'Handritual med varm olja',
    category: 'Händer & fötter',
    description: 'Skrubb, varm olja och inpackning för torra händer. En halvtimme då du inte kan hålla i telefonen.',
    priceOre: 42500,
    minutes: 30,
    motif: 'chamomile',
  },
]
