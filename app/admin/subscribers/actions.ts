'use server'

import { removeSubscriber } from '@/lib/contact/subscribers'
import { recordAction } from '@/lib/forms/record-actions'

export const remove = recordAction(removeSubscriber, { success: 'Adressen är borttagen.' })
