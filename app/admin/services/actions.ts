'use server'

import { ofRemovingTreatment } from '@/lib/consequences/advice-removals'
import { moveAction, recordQuery, removeAction, saveAction } from '@/lib/guards/record-actions'
import { checkbox, kronor, line, link, orBlank, text, wholeNumber } from '@/lib/plumbing/forms/fields'
import { chosen, optionalPicture, recordSchema } from '@/lib/plumbing/forms/record-fields'
import { moveTreatment, removeTreatment, saveTreatment } from '@/lib/salon/edit-treatments'

const schema = recordSchema({
  name: line(120),
  description: text(4000),
  priceOre: kronor,
  priceIsFrom: checkbox,
  minutes: wholeNumber(1, 1440),
  categoryId: chosen('Välj en kategori.').optional(),
  categoryName: line(80).optional(),
  bookingUrl: orBlank(link, ''),
  coverKey: optionalPicture,
  beforeKey: optionalPicture,
  afterKey: optionalPicture,
})

export const save = saveAction(schema, saveTreatment, {
  created: 'Behandling tillagd!',
  updated: 'Behandling uppdaterad!',
  failure: 'Behandlingen kunde inte läggas till.',
  updateFailure: 'Ett fel inträffade.',
})

export const move = moveAction(moveTreatment)

export const contents = recordQuery(ofRemovingTreatment)

export const remove = removeAction(removeTreatment, {
  success: 'Borttagen!',
  failure: 'Det gick inte att ta bort behandlingen. Försök igen senare.',
})
