import type { Progress } from '@/lib/letters/progress'

export function daysText({ days }: Progress): string {
  if (days === null)
    return 'Butikens andra mejl fyller redan din gräns per dygn, så brevet kommer inte fram förrän du höjer den.'
  return days === 1
    ? 'Utskicket tar högst ett dygn.'
    : `Det tar ungefär ${days} dagar, med din gräns för mejl per dygn.`
}
