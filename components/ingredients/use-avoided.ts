import { useIsOn } from '@/components/ui/areas'
import { useStored } from '@/components/ui/use-stored'
import { parseAvoided, type Avoided } from '@/lib/ingredients/avoiding'

export const AVOID_KEY = 'undviker'

/** Empty while the salon has the list switched off. It stays in her browser. */
export function useAvoided(): Avoided[] {
  const stored = useStored(AVOID_KEY)
  return parseAvoided(useIsOn('avoid') ? stored : null)
}
