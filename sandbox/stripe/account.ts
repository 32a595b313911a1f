import { dashboardOf } from '../dashboard'
import type { Routes } from '../http'
import { endpoint, integer, list } from './api'

export const accountRoutes: Routes = {
  'GET /v1/account': endpoint({}, (_params, _call, sandbox) => ({
    id: 'acct_sandbox',
    object: 'account',
    charges_enabled: dashboardOf(sandbox).chargesEnabled,
  })),

  'GET /v1/webhook_endpoints': endpoint({ limit: integer.optional() }, (_params, _call, sandbox) =>
    list(
      dashboardOf(sandbox).webhooks.map((webhook, index) => ({
        id: `we_sandbox${index}`,
        object: 'webhook_endpoint',
        url: sandbox.webhookUrl,
        ...webhook,
      })),
    ),
  ),
}
