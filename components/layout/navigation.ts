export const NAVIGATION = [
  { href: '/behandlingar', label: 'Behandlingar' },
  { href: '/shop', label: 'Produkter' },
  { href: '/events', label: 'Event' },
  { href: '/kurser', label: 'Kurser' },
  { href: '/om-mig', label: 'Salongen' },
]
