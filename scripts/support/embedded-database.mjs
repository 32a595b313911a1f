// PGlite behind its socket server, in a thread of its own so that it neither waits for the script nor shares its clock.
import { parentPort, workerData } from 'node:worker_threads'
import { PGlite } from '@electric-sql/pglite'
import { PGLiteSocketServer } from '@electric-sql/pglite-socket'

/** @type {unknown} */
const options = workerData
const { port, folder } = /** @type {{ port: number, folder?: string }} */ (options)

const db = await PGlite.create(folder)
const server = new PGLiteSocketServer({ db, port, host: '127.0.0.1', maxConnections: 50 })
await server.start()

parentPort?.once('message', () => {
  void server
    .stop()
    .then(() => db.close())
    .finally(() => parentPort?.postMessage('stopped'))
})
parentPort?.postMessage('started')
