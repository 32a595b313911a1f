/**
 * What an address can ask of /shop.
 * @type {(keyof import('./shop-query').ShopQuery)[]}
 */
export const SHOP_KEYS = ['q', 'sort', 'kategori', 'egenskap', 'marke', 'utan', 'sida']
