import { Field } from '@/components/ui/field'
import { Form, FormMessage, SubmitButton } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { erase } from './actions'
import { ConfirmationCode } from './confirmation-code'

export function Privacy({ hasPassword, hasBoughtCard }: { hasPassword: boolean; hasBoughtCard: boolean }) {
  return (
    <div className="grid gap-6">
      <a href="/user/uppgifter" download className="button-outline">
        Ladda ner mina uppgifter
      </a>
      <Form action={erase} aria-label="Radera kontot" redirectNotice="Ditt konto är raderat.">
        <p className="text-small text-muted">
          Raderar du kontot försvinner inloggning, profil, personliga rutiner, bevakningar och nyhetsbrev, och dina
          omdömen blir anonyma. Kvitton måste vi spara i sju år. Det går inte att ångra.
        </p>
        {hasBoughtCard && (
          <Notice>
            Presentkort som du har köpt gäller som förut, men namn och hälsning tas bort från dem, och du når dem inte
            längre härifrån. Spara eller skriv ut dem först.
          </Notice>
        )}
        {hasPassword ? (
          <Field
            name="currentPassword"
            label="Bekräfta med ditt lösenord"
            type="password"
            autoComplete="current-password"
          />
        ) : (
          <ConfirmationCode hint="Bekräfta att det är du." required />
        )}
        <FormMessage />
        <SubmitButton className="button-danger">Radera mitt konto</SubmitButton>
      </Form>
    </div>
  )
}
