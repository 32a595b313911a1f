import { loadEnvFile } from './scripts/support/env-file'
import { defineConfig } from 'prisma/config'

loadEnvFile()

export default defineConfig({
  schema: 'prisma/schema',
  migrations: { path: 'prisma/migrations' },
  // A pooler cannot hold the session lock that a migration takes.
  datasource: { url: process.env.DIRECT_DATABASE_URL || process.env.DATABASE_URL },
})
