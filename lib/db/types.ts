export type * from './generated/enums'
export type { Happening, Mail, Order, OrderLine, Refund, RefundLine, Treatment, User } from './generated/client'
