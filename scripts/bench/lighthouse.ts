import lighthouse, { type Result } from 'lighthouse'
import { Explained } from '../support/command'
import { withBrowser } from './browser'
import { printFigure } from './figures'
import { MAIN_PAGES, type Bench } from './shops'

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

async function auditPage(origin: string, path: string, port: number): Promise<void> {
  const report = await audit(origin + path, port, ['performance', ...FLAWLESS])
  const scores = FLAWLESS.map((category) => score(report, category))
  printFigure({
    what: `Lighthouse accessibility, practices, SEO, ${path}`,
    measured: [...scores, ...failedAudits(report)].join(', '),
    baseline: `performance ${score(report, 'performance')}, which is no target`,
    target: '100 each',
    met: scores.every((each) => each === 100),
  })
}

export const measureLighthouse = ({ usual }: Bench): Promise<void> =>
  withBrowser(async (_browser, port) => {
    for (const path of MAIN_PAGES) await auditPage(usual.origin, path, port)
  })
