import type { Routes } from '../http'
import { endpoint, integer, list } from './api'

export const accountRoutes: Routes = {
  'GET /v1/webhook_endpoints': endpoint({ limit: integer.optional() }, (_params, _call, { webhookUrl }) =>
    list([{ id: 'we_sandbox', object: 'webhook_endpoint', url: webhookUrl, status: 'enabled', enabled_events: ['*'] }]),
  ),
}
