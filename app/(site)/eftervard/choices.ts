import { store, useStored } from '@/components/ui/use-stored'

const KEY = 'eftervard'

/** `products` holds what she has ticked or unticked herself, by id. What she has bought is ticked until she says no. */
type Choices = { treatment: string; day: string; products: Partial<Record<number, boolean>> }

function parse(text: string | null): Choices {
  const blank = { treatment: '', day: '', products: {} }
  try {
    const stored = JSON.parse(text ?? '{}') as Partial<Choices>
    return { ...blank, ...stored, products: { ...stored.products } }
  } catch {
    return blank
  }
}

export function useChoices(): [Choices, (changes: Partial<Choices>) => void] {
  const choices = parse(useStored(KEY))
  return [choices, (changes) => store(KEY, { ...choices, ...changes })]
}
