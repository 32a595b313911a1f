import type { ReactNode } from 'react'
import { PageHeading } from '@/components/ui/page-heading'
import { Prose } from '@/components/ui/prose'
import type { ShownRoutine } from '@/lib/advice/routines/shown-routines'
import { toBuyable } from '@/lib/catalog/buyable'
import { BuyRoutine } from './buy-routine'
import { Step } from './step'
import { TIMES_OF_DAY } from './times-of-day'

export function RoutineView({ routine, above }: { routine: ShownRoutine; above?: ReactNode }) {
  return (
    <div className="page max-w-6xl pb-section">
      <PageHeading title={routine.title} above={above} />
      <Prose text={routine.note} className="mb-7 max-w-2xl font-italic text-name leading-snug font-medium italic" />
      <BuyRoutine routineKey={routine.key} products={routine.products.map(toBuyable)} />
      <div className="mt-12 grid gap-x-16 gap-y-10 md:grid-cols-2">
        {Object.entries(TIMES_OF_DAY).map(([time, title]) => {
          const steps = routine.steps.filter((step) => step.time === time)
          return (
            steps.length > 0 && (
              <section key={time} className="min-w-0">
                <h2 className="border-b pb-3 text-heading">{title}</h2>
                <ol className="divide-y">
                  {steps.map((step, index) => (
                    <Step key={step.id} step={step} number={index + 1} />
                  ))}
                </ol>
              </section>
            )
          )
        })}
      </div>
    </div>
  )
}
