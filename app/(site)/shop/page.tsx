import { WHOLE_SHOP } from '@/lib/catalog/shop-query'
import { shopMetadata, ShopView } from './shop-view'

export const generateMetadata = shopMetadata

export default function ShopPage() {
  return <ShopView query={WHOLE_SHOP} />
}
