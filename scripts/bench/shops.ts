import type { ChildProcess } from 'node:child_process'
import { DEMO_LOGINS } from '@/demo/logins'
import { seedDemo } from '@/demo/seed'
import { db } from '@/lib/plumbing/db'
import { env } from '@/lib/plumbing/env'
import { tellSandbox } from '@/sandbox/client'
import { step } from '../support/command'
import { runSql } from '../support/database'
import { freePort } from '../support/ports'
import { startPostgres, type Postgres } from '../support/postgres'
import { configureScratchShop } from '../support/scratch-shop'
import { buildWhenChanged, startSite } from '../support/site'
import { logIn } from '../support/visitor'
import { grow, type Factors } from './grow'
import { residentMiB } from './memory'

const USUAL = { products: 200, orders: 2000, accounts: 500 }

/** The three pages that a visit most often begins with. */
export const MAIN_PAGES = ['/', '/shop', '/products/1']

export type Shop = { name: string; origin: string; databaseUrl: string; server: ChildProcess; startMiB: number }
export type Bench = { postgres: Postgres; usual: Shop; tenfold: Shop; cookies: { admin: string; customer: string } }

async function openShop(name: string, databaseUrl: string, factors: Factors): Promise<Shop> {
  await grow(databaseUrl, factors)
  const [size] = await runSql<{ products: string; orders: string }>(
    databaseUrl,
    'SELECT (SELECT count(*) FROM "Product") AS products, (SELECT count(*) FROM "Order") AS orders',
  )
  step(`Starting the ${name} shop: ${size?.products ?? ''} products and ${size?.orders ?? ''} orders`)
  const port = await freePort()
  const origin = `http://localhost:${port}`
  const server = await startSite(port, { env: { DATABASE_URL: databaseUrl, SITE_URL: origin }, frugal: true })
  return { name, origin, databaseUrl, server, startMiB: residentMiB(server) }
}

const cookieOf = async (email: string) => logIn((await db().user.findUniqueOrThrow({ where: { email } })).id)

/** The demo salon at two sizes, each with a database and a server of its own, so that they can be timed in turn. */
export async function openShops(): Promise<Bench> {
  step('Starting PostgreSQL and seeding the demo salon')
  const postgres = await startPostgres()
  await configureScratchShop(postgres.url)
  await seedDemo()
  await tellSandbox('behave', { webhooks: 'withhold' })
  await buildWhenChanged()

  const cookies = { admin: await cookieOf(DEMO_LOGINS.admin), customer: await cookieOf(DEMO_LOGINS.customer) }
  const Order = Math.ceil(USUAL.orders / (await db().order.count()))
  const Product = Math.ceil(USUAL.products / (await db().product.count()))
  const User = Math.ceil(USUAL.accounts / (await db().user.count()))

  async function copyOfDemo(name: string, times: number): Promise<Shop> {
    await db().$disconnect()
    await runSql(postgres.url, `CREATE DATABASE ${name} TEMPLATE ${new URL(env().DATABASE_URL).pathname.slice(1)}`)
    const url = Object.assign(new URL(postgres.url), { pathname: name }).href
    return openShop(name, url, { Order: Order * times, Product: Product * times, User: User * times })
  }
  return { postgres, cookies, usual: await copyOfDemo('usual', 1), tenfold: await copyOfDemo('tenfold', 10) }
}
