import { cpus, loadavg } from 'node:os'
import { measureCrawl } from './bench/crawl'
import { printHeader, summary } from './bench/figures'
import { measureFilter } from './bench/filter'
import { measureIngredients } from './bench/ingredients'
import { measureLighthouse } from './bench/lighthouse'
import { measureLoad } from './bench/load'
import { measureMemory } from './bench/memory'
import { measurePaint } from './bench/paint'
import { measureScale } from './bench/scale'
import { openShops } from './bench/shops'
import { measureWeight } from './bench/weight'
import { Explained, runCommand, step } from './support/command'

const PARTS = {
  load: measureLoad,
  weight: measureWeight,
  paint: measurePaint,
  filter: measureFilter,
  lighthouse: measureLighthouse,
  scale: measureScale,
  crawl: measureCrawl,
  ingredients: measureIngredients,
}

await runCommand(async () => {
  const asked = process.argv.slice(2)
  if (!asked.every((name) => Object.hasOwn(PARTS, name))) {
    throw new Explained(`Name any of these parts, or none for all: ${Object.keys(PARTS).join(', ')}.`)
  }
  const load = loadavg()[0]?.toFixed(1) ?? ''
  step(`${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}, load average ${load}, Node ${process.versions.node}`)

  const bench = await openShops()
  printHeader()
  for (const [name, measure] of Object.entries(PARTS)) {
    if (asked.length === 0 || asked.includes(name)) await measure(bench)
  }
  for (const shop of [bench.usual, bench.tenfold]) measureMemory(`at the end, ${shop.name} size`, shop)
  console.log(`\n${summary()} The run took ${process.uptime().toFixed(0)} s.`)
})
