import { db } from '@/lib/plumbing/db'
import { someOf } from '@/lib/plumbing/text'
import { sellerDetails } from '@/lib/settings/derived'
import type { Settings } from '@/lib/settings/schema'
import { CODE_MINUTES, KEPT_DAYS } from './retention'
import { paragraphs, type Clause } from './terms'

function keptInBrowser({ areas }: Settings): string {
  const things = [
    'Varukorgen',
    'ditt val av leverans',
    'din rabattkod',
    'en notering om dina påbörjade betalningar',
    areas.avoid && 'listan Jag undviker',
    areas.aftercare && 'dina val under Eftervård',
  ]
  return someOf(things.filter((thing) => thing !== false))
}

/** Routines that are switched off keep their data, which must still be told of. */
export async function privacyText(settings: Settings): Promise<Clause[]> {
  const hasRoutines = settings.areas.routines || (await db().routine.count()) > 0
  const tileHost = new URL(settings.map.tileUrl.replace('{s}.', '')).hostname
  return [
    { title: 'Vem som ansvarar', text: sellerDetails(settings).join('\n') },
    {
      title: 'Konto och köp',
      text: paragraphs(
        'För ditt konto sparar vi e-postadressen och när du bekräftade den, tills du raderar kontot. Det gäller också namn, telefonnummer och en kontrollsumma av lösenordet, om du har angett dem. När du handlar sparar vi också ordern, med det namn och den leveransadress som du anger hos Stripe. Rättar vi adressen eller telefonnumret, eller skickar en ersättning, sparas både de gamla och de nya uppgifterna med ordern. Vi behöver uppgifterna för att uppfylla avtalet med dig.',
        `Loggar du in med en mejlad kod skapas ett konto, om adressen inte har något. Koden gäller i ${CODE_MINUTES} minuter. Adressen och en kontrollsumma av koden raderas ${KEPT_DAYS.mailedCodes} dygn senare, också om koden aldrig används.`,
        `Byter du e-postadress gäller den nya när du har bekräftat den, och då flyttas också nyhetsbrev och bevakningar dit. En adress som inte bekräftas raderas efter ${KEPT_DAYS.emailChanges} dagar.`,
        settings.giftCards.vatKind !== null &&
          `För ett presentkort sparar vi namnen, hälsningen och adressen som det mejlas till, i ${KEPT_DAYS.expiredCards} dagar efter kortets sista dag. Raderar köparen sitt konto tas de bort så snart kortet är skickat, och kortet fortsätter att gälla.`,
        'Vi kan föra en anteckning om dig som kund, eftersom vi har ett berättigat intresse av att kunna ge dig god service. Den finns med när du laddar ner dina uppgifter, och raderas med kontot.',
        hasRoutines &&
          'Detsamma gäller rutiner som vi har satt ihop åt dig och kopplat till ditt konto. En rutin som är publicerad för alla finns kvar, utan koppling till dig. Handlar du från en rutin noterar vi på ordern vilken rutin det var.',
        `Kvitton, kreditnotor och meddelanden om ångrade köp sparas till och med det sjunde året efter räkenskapsåret, eftersom bokföringslagen kräver det. Sedan tas namn och adress bort. En kassa som aldrig betalades raderas efter ${KEPT_DAYS.unpaidCheckouts} dagar.`,
      ),
    },
    {
      title: 'Meddelanden och nyhetsbrev',
      text: paragraphs(
        `Det du skriver i kontaktformuläret sparas i ${KEPT_DAYS.contactMessages} dagar, eftersom vi har ett berättigat intresse av att kunna svara. Adress och ämnesrad för mejl som vi har skickat sparas i ${KEPT_DAYS.mail} dagar.`,
        `Ett meddelande som du skriver i kassan sparas med ordern i ${KEPT_DAYS.orderMessages} dagar. Raderar du kontot tas det bort så snart ordern är skickad, hämtad eller avbruten.`,
        `Bevakar du en slutsåld vara sparas adressen tills vi har mejlat dig, som längst i ${KEPT_DAYS.stockAlerts} dagar. Ett omdöme visas med ditt förnamn, om du har angett det, tills du raderar kontot.`,
        `Nyhetsbrevet bygger på ditt samtycke, och du avslutar det med länken i varje brev. Vi mäter inte om du öppnar breven, och en adress som mejl inte kommer fram till tas bort från listan. En anmälan som inte bekräftas raderas efter ${KEPT_DAYS.unconfirmedSubscribers} dagar.`,
        'Har du tackat ja till vårt nyhetsbrev tidigare, till exempel i vår förra webbutik, kan adressen ha flyttats hit med uppgift om var och när. När du lämnar listan sparar vi ett kontrollvärde av adressen, också om du raderar kontot. Det används bara för att du aldrig ska läggas till igen från en gammal lista.',
      ),
    },
    {
      title: 'Sökningar',
      text: `När en sökning inte hittar något räknar vi sökorden, för att veta vad som saknas. De sparas utan koppling till dig, och raderas när ingen har sökt på dem på ${KEPT_DAYS.missedSearches} dagar. På samma sätt räknar vi adresser som inte finns, i ${KEPT_DAYS.missingAddresses} dagar.`,
    },
    {
      title: 'Säkerhet',
      text: `En inloggning upphör efter ${KEPT_DAYS.idleLogins} dagar utan användning, och en länk för nytt lösenord efter en timme. För att hindra missbruk räknar vi försök per nätadress och konto. Räknarna innehåller bara en kontrollsumma och raderas efter högst ett dygn. En avslutad inloggning sparas i ${KEPT_DAYS.knownDevices} dagar, så att andras felaktiga försök inte stänger dig ute från en enhet som du har använt.`,
    },
    {
      title: 'Kakor och lagring i webbläsaren',
      text: `Vi sätter en enda kaka, och bara när du loggar in eller väljer nytt lösenord. Den ligger kvar i högst ${KEPT_DAYS.knownDevices} dagar. När du har loggat ut används den bara för att känna igen enheten vid nästa inloggning. ${keptInBrowser(settings)} ligger bara i din webbläsare. Det gör också det du har skrivit i ett formulär utan att skicka, tills du stänger fliken. Vi använder ingen spårning och ingen reklam, och typsnitten hämtas från vår egen webbplats.`,
    },
    {
      title: 'Vilka som får uppgifterna',
      text: paragraphs(
        'Stripe hanterar betalningen, och vi ser aldrig ditt kortnummer. Resend skickar våra mejl, transportören får adressen till paketet och vår driftleverantör lagrar webbplatsens data. Stripe och Resend kan behandla uppgifter i USA.',
        `Kartan på sidan om salongen hämtas från ${tileHost} när du rullar fram till den. Kartleverantören ser då din nätadress.`,
      ),
    },
    {
      title: 'Dina rättigheter',
      text: 'Under Mitt konto kan du rätta och ladda ner dina uppgifter, och radera kontot. Du kan också höra av dig för att få ett utdrag, invända mot behandlingen eller få den begränsad. Klagomål lämnar du till Integritetsskyddsmyndigheten, www.imy.se.',
    },
  ]
}
