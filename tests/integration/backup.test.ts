import { readdir, readFile, stat, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { requestLoginCode } from '@/lib/auth/code-login'
import { backUp } from '@/lib/operations/backup/back-up'
import { restore } from '@/lib/operations/backup/restore'
import { db } from '@/lib/plumbing/db'
import { applyMigrations, releaseMigrations } from '@/lib/plumbing/db/migrations'
import { withSession } from '@/lib/plumbing/db/session'
import { blobStore } from '@/lib/plumbing/media/blob-store'
import { diskStore } from '@/lib/plumbing/media/disk-store'
import { addPicture } from '@/lib/plumbing/media/pictures'
import { mediaStore } from '@/lib/plumbing/media/store'
import { onExit, unwind } from '@/scripts/support/command'
import { migrate, runSql, scratchDatabase } from '@/scripts/support/database'
import { emptyAllTables } from '@/scripts/support/empty-tables'
import { scratchFolder } from '@/scripts/support/scratch-shop'
import { onPostgres } from '../support/on-postgres'
import { aPng } from '../support/pictures'
import { aCustomer, aPaidOrder, aSize, checkOut, stockOf, unique } from '../support/shop'

const shop = { url: process.env.DATABASE_URL, store: mediaStore() }
const release = releaseMigrations()

let folder, file, jar, order, keys

beforeEach(async () => {
  folder = await scratchFolder()
  file = path.join(folder, 'shop.backup.gz')
  jar = await aSize({ description: 'Rad ett\nrad två \\ "citat" \u2028 🧴' })
  order = await aPaidOrder([jar])
  await checkOut(await aCustomer({ passwordHash: null, emailProvedAt: new Date() }), [jar])
  await requestLoginCode('ny@example.com', { address: '192.0.2.1' })
  keys = [await addPicture(await aPng()), await addPicture(await aPng('#00000000'))]
})
afterEach(unwind)

const aStore = () => diskStore(path.join(folder, unique()))
const filesIn = (store) => Promise.all(keys.map((key) => store.read(key)))

async function anEmptyShop(migrations = release) {
  const { url } = await scratchDatabase()
  await withSession(url, (session) => applyMigrations(session, migrations))
  return { url, store: aStore() }
}

/** Every row, sequence, constraint and trigger, read without any of the backup's own code. */
const everything = ({ url }) =>
  withSession(url, async (session) => {
    const list = async (sql) => (await session.query({ text: sql, rowMode: 'array' })).rows.flat().sort()
    const found = {
      sequences: await list("SELECT sequencename || ' ' || coalesce(last_value, 0) FROM pg_sequences"),
      triggers: await list('SELECT pg_get_triggerdef(oid) || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal'),
      constraints: await list(`SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
        WHERE connamespace = 'public'::regnamespace`),
      _prisma_migrations: await list('SELECT migration_name || checksum FROM _prisma_migrations'),
    }
    for (const table of await list("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")) {
      found[table] ??= await list(`SELECT ROW(t.*)::text FROM ${session.escapeIdentifier(table)} t`)
    }
    return found
  })

async function rewrite(change) {
  await writeFile(file, gzipSync(change(String(gunzipSync(await readFile(file))))))
}

test('a restored shop has every row and file the same, and goes on with the next order number', async () => {
  const before = await everything(shop)
  expect(await backUp(file, shop)).toMatchObject({ pictures: 2, missingPictures: [] })
  expect((await stat(file)).mode & 0o777).toBe(0o600)

  await emptyAllTables()
  const store = aStore()
  await restore(file, { url: shop.url, store })
  expect(await everything(shop)).toEqual(before)
  expect(await filesIn(store)).toEqual(await filesIn(shop.store))

  expect((await aPaidOrder([jar])).number).toBe(order.number + 1)
  expect(await stockOf(jar)).toEqual({ onHand: 3, held: 1 })
})

test('a shop moves to a database with no tables and to Blob, and back, and Prisma accepts the result', async () => {
  vi.stubEnv('VERCEL_BLOB_API_URL', `${process.env.STRIPE_BASE_URL}/blob`)
  const hosted = { ...(await anEmptyShop([])), store: blobStore('vercel_blob_rw_sandbox_secret') }
  await backUp(file, shop)
  await restore(file, hosted)
  await migrate(hosted)
  expect(await everything(hosted)).toEqual(await everything(shop))

  await backUp(`${file}.2`, hosted)
  await emptyAllTables()
  const store = aStore()
  await restore(`${file}.2`, { url: shop.url, store })
  expect(await filesIn(store)).toEqual(await filesIn(shop.store))
})

test('tables of any shape are found and kept exactly', async () => {
  const odd = {
    name: '9000_odd',
    sql: `CREATE TABLE "Odd ""one""" (
      id bigint GENERATED ALWAYS AS IDENTITY (START 9007199254740993) PRIMARY KEY, t text, value bytea, words text[],
      roles "Role"[], plain json, tree jsonb, part float8, at timestamptz, span interval,
      twice bigint GENERATED ALWAYS AS (id * 2) STORED, next bigint REFERENCES "Odd ""one""")`,
  }
  const [from, to] = [await anEmptyShop([...release, odd]), await anEmptyShop([])]
  await runSql(
    from.url,
    `INSERT INTO "Odd ""one""" (t, value, words, roles, plain, tree, part, at, span) VALUES
       ('', '\\x00ff0a', '{"a,b",NULL,"NULL",""}', '{admin}', '{"b": 1,  "a": 1e400}', 'null', 0.1::float8 + 0.2,
        '2026-10-25 02:30:00.123456+02', '1 month -2 seconds'),
       (NULL, convert_to(repeat('å', 600000), 'UTF8'), '{}', NULL, NULL, NULL, 'NaN', 'infinity', NULL);
     INSERT INTO "Odd ""one""" (t) SELECT generate_series(1, 5);
     UPDATE "Odd ""one""" SET next = 9007199254740993 + (id - 9007199254740992) % 7;
     INSERT INTO "RateCounter" SELECT generate_series(1, 2500), 1, now()`,
  )
  await backUp(file, from)
  await restore(file, { ...to, release: [...release, odd] })
  expect(await everything(to)).toEqual(await everything(from))
})

const LATER = [
  { name: '9001_staff', sql: `ALTER TYPE "Role" ADD VALUE 'provanställd'` },
  {
    name: '9002_one_name',
    sql: `BEGIN; ALTER TABLE "User" ADD "wholeName" text;
      UPDATE "User" SET "wholeName" = "firstName" || ' ' || "lastName", role = 'provanställd';
      ALTER TABLE "User" ALTER "wholeName" SET NOT NULL, DROP "firstName" CASCADE, DROP "lastName"; COMMIT; -- done`,
  },
]

test('a backup from an older release ends up as the shop would have, had it been upgraded', async () => {
  await backUp(file, shop)
  const [upgraded, newer] = [await anEmptyShop(), await anEmptyShop([...release, ...LATER])]
  await restore(file, upgraded)
  await withSession(upgraded.url, (session) => applyMigrations(session, LATER))

  await restore(file, { ...newer, release: [...release, ...LATER] })
  expect(await runSql(newer.url, 'SELECT DISTINCT "wholeName" FROM "User"')).toEqual([{ wholeName: 'Kim Prov' }])
  expect(await everything(newer)).toEqual(await everything(upgraded))
})

test('a restore that fails on the way leaves the shop empty', async () => {
  const needsNoOrders = { name: '9003_strict', sql: 'BEGIN; ALTER TABLE "Order" ADD extra int NOT NULL; COMMIT' }
  const strict = [...release, needsNoOrders]
  const target = { ...(await anEmptyShop(strict)), release: strict }
  const empty = await everything(target)
  await backUp(file, shop)
  await expect(restore(file, target)).rejects.toThrow('"extra"')
  expect(await everything(target)).toEqual(empty)

  await rewrite((text) => text.replace(/.*"table":"User".*\n/, ''))
  await emptyAllTables()
  const emptied = await everything(shop)
  await expect(restore(file, shop)).rejects.toThrow('foreign key')
  expect(await everything(shop)).toEqual(emptied)
})

test('a shop that is not empty is left alone', async () => {
  await backUp(file, shop)
  const [before, store] = [await everything(shop), aStore()]
  await expect(restore(file, { url: shop.url, store })).rejects.toThrow('The shop is not empty')
  expect(await everything(shop)).toEqual(before)
  expect(await filesIn(store)).toEqual([null, null])
})

const spoil = (change) => async () => writeFile(file, change(await readFile(file)))
const edit = (from, to) => () => rewrite((text) => text.replace(from, to))

test('a damaged archive, or one from a newer release, is refused before anything is written', async () => {
  await backUp(file, shop)
  const [sound, store] = [await readFile(file), aStore()]
  await emptyAllTables()
  for (const [damage, message] of [
    [spoil((bytes) => bytes.subarray(0, -4)), 'is damaged'],
    [spoil((bytes) => bytes.map((byte, index) => (index === bytes.length >> 1 ? byte ^ 1 : byte))), 'is damaged'],
    [spoil(() => ''), 'is damaged'],
    [spoil(() => 'namn;pris'), 'is no Lyster backup'],
    [edit('{"kind":"end"}\n', ''), 'is damaged'],
    [edit('"key":"', '"key":"../'), 'is damaged'],
    [edit('"format":1', '"format":2'), 'newer release'],
    [edit('"migrations":[', '"migrations":["9999_later",'), 'newer release'],
  ]) {
    await writeFile(file, sound)
    await damage()
    await expect(restore(file, { url: shop.url, store })).rejects.toThrow(message)
  }
  await expect(restore(`${file}.none`, shop)).rejects.toThrow('cannot be read')
  expect([await db().user.count(), await filesIn(store)]).toEqual([0, [null, null]])
})

test('a backup names a lost picture, overwrites nothing, and leaves no file when it fails', async () => {
  const broken = { read: () => Promise.reject(new Error('The store is down')) }
  await expect(backUp(file, { ...shop, store: broken })).rejects.toThrow('The store is down')
  expect(await readdir(folder)).toEqual([])

  await shop.store.remove(keys[0])
  expect(await backUp(file, shop)).toMatchObject({ pictures: 1, missingPictures: [keys[0]] })
  await expect(backUp(file, shop)).rejects.toThrow('exists already')
})

onPostgres('a backup is of one moment, although the shop changes while it runs', async () => {
  const before = await everything(shop)
  let running
  await withSession(shop.url, async (other) => {
    await other.query(`BEGIN; LOCK "Variant"; UPDATE "Variant" SET "priceOre" = 1`)
    running = backUp(file, shop)
    await expect.poll(() => runSql(shop.url, waitingForVariant), { timeout: 20_000 }).toHaveLength(1)
    await other.query('COMMIT')
  })
  await running
  const target = await anEmptyShop()
  await restore(file, target)
  const { Variant, PriceChange } = before
  expect(await everything(target)).toMatchObject({ Variant, PriceChange })
})

const waitingForVariant = `SELECT pid FROM pg_locks WHERE NOT granted AND relation = '"Variant"'::regclass
  AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`

onPostgres('restoring needs no superuser, also from an older release', async () => {
  const role = `lyster_test_${unique()}`
  await runSql(shop.url, `CREATE ROLE ${role}`)
  onExit(() => runSql(shop.url, `DROP ROLE ${role}`))
  const database = new URL((await scratchDatabase()).url)
  await runSql(shop.url, `ALTER DATABASE ${database.pathname.slice(1)} OWNER TO ${role}`)
  database.searchParams.set('options', `-c role=${role}`)
  const target = { url: database.href, store: aStore(), release: [...release, ...LATER] }
  await withSession(target.url, (session) => applyMigrations(session, target.release))
  expect(await runSql(target.url, 'SHOW is_superuser')).toEqual([{ is_superuser: 'off' }])

  await backUp(file, shop)
  await restore(file, target)
  expect((await everything(target)).Order).toEqual((await everything(shop)).Order)
})
