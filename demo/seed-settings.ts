import { randomUUID } from 'node:crypto'
import { db } from '@/lib/plumbing/db'
import { writeSettings } from '@/lib/settings/store'
import { FIRST_WAY } from '@/lib/settings/ways'
import { drawFounder, drawHero, drawSalon } from './art'
import { storeDrawing } from './picture'

export async function seedSettings(): Promise<void> {
  const tx = db()
  await writeSettings(tx, 'demo', { invented: true })
  await writeSettings(tx, 'areas', { routines: true, aftercare: true, glossary: true, avoid: true })
  await writeSettings(tx, 'company', {
    name: 'Salong Lyster',
    legalName: 'Övningssalongen AB',
    orgNumber: '555555-5555',
  })
  await writeSettings(tx, 'contact', {
    street: 'Exempelgränd 4',
    postalCode: '753 20',
    city: 'Uppsala',
    phone: '070-174 06 05',
    email: 'salongen@example.com',
    hours: 'Öppet enligt tidsbokning\nTisdag–fredag 10–19\nLördag 10–15',
  })
  await writeSettings(tx, 'map', { latitude: 59.8594, longitude: 17.6365 })
  await writeSettings(tx, 'links', {
    booking: 'https://example.com/boka',
    instagram: 'https://example.com/instagram',
    facebook: 'https://example.com/facebook',
  })
  await writeSettings(tx, 'shipping', {
    ways: [
      { ...FIRST_WAY, name: 'Till ombud', carrier: 'PostNord', freeFromOre: 800_00, deliveryTime: '2–4 vardagar' },
      {
        id: randomUUID(),
        name: 'Till paketbox',
        carrier: 'Instabox',
        feeOre: 49_00,
        freeFromOre: 800_00,
        deliveryTime: '1–3 vardagar',
      },
      {
        id: randomUUID(),
        name: 'Hem till dörren',
        carrier: 'Budbee',
        feeOre: 89_00,
        freeFromOre: null,
        deliveryTime: '1–2 vardagar',
      },
    ],
  })
  await writeSettings(tx, 'payment', { methods: ['visa', 'mastercard', 'swish'] })
  await writeSettings(tx, 'home', {
    title: 'Hudvård i *lugn* takt',
    text: 'En liten salong vid Fyrisån, med tid för en kund i taget. Behandlingar, ärliga råd och en hylla där allt är provat.',
    picture: await storeDrawing(drawHero()),
    founderName: 'Elin, hudterapeut och grundare',
    founderTitle: 'Jag börjar alltid med att *lyssna*',
    founderText:
      'Efter tolv år på stora spaanläggningar ville jag ha ett rum där ingen tittar på klockan. Här tar vi oss tid att se hur din hud mår just i dag, och väljer behandling efter det.\n\nI butiken finns bara sådant som jag själv arbetar med. Hellre tre produkter som du använder upp än tio som blir stående.',
    founderPicture: await storeDrawing(drawFounder()),
    newsletterTitle: 'Brev från salongen',
    newsletterText: 'Ett brev i månaden om nya tider, kurser och det som står på hyllan just nu.',
  })
  await writeSettings(tx, 'intros', {
    treatments:
      'Varje besök börjar med ett samtal och en titt på huden. Hör av dig om du är osäker på vad du ska boka.',
    shop: 'Samma produkter som i behandlingsrummet, från fem små tillverkare.',
    courses: 'Små grupper runt ett stort bord. Du får prova själv och går hem med en egen rutin.',
    events: 'Ibland håller vi kvällsöppet, bjuder på något gott och provar nyheter tillsammans.',
  })
  await writeSettings(tx, 'about', {
    title: 'Välkommen *in*',
    text: 'Salong Lyster ligger en halv trappa upp i ett gårdshus, några minuters promenad från domkyrkan. Här finns ett behandlingsrum, en hylla med hudvård och en fåtölj där du gärna får sitta kvar med en kopp te.\n\nJag heter Elin och driver salongen själv. Det betyder att det alltid är jag som tar hand om dig, och att jag minns vad vi provade sist.',
    picture: await storeDrawing(drawSalon()),
  })
}
