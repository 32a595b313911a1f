'use client'

import { usePathname } from 'next/navigation'
import { PageFailed } from '@/components/layout/page-failed'

const TEXTS: Partial<Record<string, string>> = {
  '/admin/brands': 'Fel vid hämtning av märken: Misslyckades med att hämta märken. Försök igen senare',
  '/admin/productproperties':
    'Fel vid hämtning av egenskaper: Misslyckades med att hämta egenskaper. Försök igen senare',
  '/admin/services': 'Fel vid hämtning av behandlingar. Försök igen senare',
  '/admin/service-categories': 'Det gick inte att hämta kategorier. Vänligen försök igen senare.',
  '/admin/product-categories': 'Kunde inte hämta kategorier. Försök igen.',
  '/admin/products': 'Kunde inte hämta produkter. Försök igen.',
  '/admin/orders': 'Kunde inte hämta ordrar. Försök igen senare.',
}

export default function AdminError() {
  return <PageFailed text={TEXTS[usePathname()]} />
}
