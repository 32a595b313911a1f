'use server'

import { removeProperty, saveProperty } from '@/lib/catalog/properties'
import { line } from '@/lib/forms/fields'
import { recordAction, recordSchema, saveAction } from '@/lib/forms/record-actions'

export const save = saveAction(recordSchema({ name: line(80) }), saveProperty, {
  created: 'Produktegenskap lades till!',
  updated: 'Egenskap uppdaterades!',
  failure: 'Egenskapen kunde inte sparas.',
})

export const remove = recordAction(removeProperty, {
  success: 'Egenskap borttagen!',
  failure: 'Kunde inte ta bort egenskapen. Försök igen.',
})
