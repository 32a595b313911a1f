'use server'

import { revalidatePath } from 'next/cache'
import { redirect } from 'next/navigation'
import { z } from 'zod'
import { productPath } from '@/lib/catalog/paths'
import { customerAction } from '@/lib/guards/actions'
import { expireOutdatedPagesNow } from '@/lib/plumbing/cache/pages'
import { id, rating, text } from '@/lib/plumbing/forms/fields'
import { writeReview } from '@/lib/reviews/product-reviews'

export const sendReview = customerAction(
  { schema: z.object({ productId: id, rating, text: text(2000) }), limit: 'review' },
  async (review, user) => {
    await writeReview(user.id, review)
    await expireOutdatedPagesNow()
    // Her browser has kept the page too.
    revalidatePath(productPath(review.productId))
    redirect(`${productPath(review.productId)}#omdomen`)
  },
)
