import { FormPage } from '@/components/account/form-page'
import { WITHDRAWAL_PATH } from '@/lib/legal/paths'
import { publicPage } from '@/lib/seo/metadata'
import { WithdrawalForm } from './withdrawal-form'

const INTRO = 'Du har 14 dagars ångerrätt från att du fick varorna. Du behöver varken logga in eller säga varför.'

export const generateMetadata = () => publicPage({ title: 'Ångra köp', description: INTRO, path: WITHDRAWAL_PATH })

export default function WithdrawalPage() {
  return (
    <FormPage title="Ångra köp" intro={INTRO}>
      <WithdrawalForm />
    </FormPage>
  )
}
