import lighthouse, { type Result } from 'lighthouse'
import { Explained } from '../support/command'
import { withBrowser } from './browser'
import { median, printFigure } from './figures'
import { MAIN_PAGES, type Bench } from './shops'

const LEAST_PERFORMANCE = 95
// The site's emptiest page, which shows what the framework and this machine allow.
const BARE_PAGE = '/403'
const FLAWLESS = ['accessibility', 'best-practices', 'seo']

async function audit(url: string, port: number, onlyCategories: string[]): Promise<Result> {
  const report = (await lighthouse(url, { port, onlyCategories, disableFullPageScreenshot: true }))?.lhr
  if (!report || report.runtimeError) throw new Explained(`Lighthouse failed: ${report?.runtimeError?.message ?? url}`)
  return report
}

const score = (report: Result, category: string) => Math.round(100 * (report.categories[category]?.score ?? 0))

const failedAudits = ({ categories, audits }: Result) =>
  FLAWLESS.flatMap((category) => categories[category]?.auditRefs ?? [])
    .filter(({ id, weight }) => weight > 0 && (audits[id]?.score ?? 1) < 1)
    .map(({ id }) => id)

/** Only performance varies from run to run, so only the first of the three audits the rest. */
async function threeAudits(url: string, port: number, others: string[] = []): Promise<[Result, ...Result[]]> {
  const performance = ['performance']
  return [
    await audit(url, port, [...performance, ...others]),
    await audit(url, port, performance),
    await audit(url, port, performance),
  ]
}

const performanceOf = (runs: Result[]) => runs.map((report) => score(report, 'performance'))

async function auditPage(origin: string, path: string, port: number, bareScore: number): Promise<void> {
  const runs = await threeAudits(origin + path, port, FLAWLESS)
  const [whole] = runs
  const scores = performanceOf(runs)
  const metric = (id: string) => median(runs.map(({ audits }) => audits[id]?.numericValue ?? NaN)).toFixed(0)
  printFigure({
    what: `Lighthouse performance, ${path}`,
    measured: `${median(scores)} (${scores.join(', ')}; paint ${metric('largest-contentful-paint')} ms, blocked ${metric('total-blocking-time')} ms)`,
    baseline: `${bareScore} for ${BARE_PAGE}; CPU index ${median(runs.map(({ environment }) => environment.benchmarkIndex)).toFixed(0)}`,
    target: `≥ ${LEAST_PERFORMANCE}`,
    met: median(scores) >= LEAST_PERFORMANCE,
  })
  const others = FLAWLESS.map((category) => score(whole, category))
  printFigure({
    what: `Accessibility, practices, SEO, ${path}`,
    measured: [...others, ...failedAudits(whole)].join(', '),
    baseline: 'none',
    target: '100 each',
    met: others.every((each) => each === 100),
  })
}

export const measureLighthouse = ({ usual }: Bench): Promise<void> =>
  withBrowser(async (_browser, port) => {
    const bareScore = median(performanceOf(await threeAudits(usual.origin + BARE_PAGE, port)))
    for (const path of MAIN_PAGES) await auditPage(usual.origin, path, port, bareScore)
  })
