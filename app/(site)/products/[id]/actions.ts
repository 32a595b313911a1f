'use server'

import { z } from 'zod'
import { publicAction } from '@/lib/forms/actions'
import { email, id } from '@/lib/forms/fields'
import { addStockAlert } from '@/lib/stock/alerts'

export const notifyMe = publicAction(
  {
    schema: z.object({ variantId: id, email }),
    limit: 'publicForm',
    success: 'Tack! Du får ett mejl när storleken finns igen.',
  },
  addStockAlert,
)
