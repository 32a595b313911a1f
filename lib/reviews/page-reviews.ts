import { db } from '@/lib/db'

const SHOWN_ON_HOME = 3

export const latestPageReviews = () => db().pageReview.findMany({ orderBy: { id: 'desc' }, take: SHOWN_ON_HOME })
