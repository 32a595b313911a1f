// What the owner has set up in Stripe's and Resend's dashboards. All is in order until a test says otherwise.
import { z } from 'zod'
import type { Sandbox, State } from './state'

const webhook = z.object({
  url: z.string().optional(),
  status: z.enum(['enabled', 'disabled']).default('enabled'),
  enabled_events: z.array(z.string()).default(['*']),
})

export const dashboardSchema = z.object({
  chargesEnabled: z.boolean().default(true),
  webhooks: z.array(webhook).prefault([{}]),
  domains: z
    .array(z.object({ name: z.string(), status: z.string() }))
    .default([{ name: 'example.com', status: 'verified' }]),
  sendingOnlyKey: z.boolean().default(false),
})

type Dashboard = z.infer<typeof dashboardSchema>

// Kept by state, so that a reset forgets it, but not in the state, so that it is never saved.
const dashboards = new WeakMap<State, Dashboard>()

export const dashboardOf = ({ state }: Sandbox): Dashboard => dashboards.get(state) ?? dashboardSchema.parse({})

export const setDashboard = (dashboard: Dashboard, { state }: Sandbox): void => void dashboards.set(state, dashboard)
