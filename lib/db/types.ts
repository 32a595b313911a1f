export type * from './generated/enums'
export type { Happening, Mail, Order, OrderLine, Treatment, User } from './generated/client'
