import { unwind } from '@/scripts/support/command'
import { configureScratchShop } from '@/scripts/support/scratch-shop'

export default async function setUp() {
  await configureScratchShop()
  return unwind
}
