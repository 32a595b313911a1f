const PATHS = {
  arrow: 'M4 12h16m-6-6 6 6-6 6',
  back: 'M20 12H4m6-6-6 6 6 6',
  bag: 'M5 8h14l1 13H4L5 8Zm3.5 3V6.5a3.5 3.5 0 0 1 7 0V11',
  calendar: 'M4 6h16v14H4V6Zm0 5h16M8 3v5m8-5v5',
  camera: 'M3 7h4l2-2.5h6L17 7h4v12H3V7Zm9 9a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Z',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  close: 'm6 6 12 12M18 6 6 18',
  copy: 'M8 8h12v12H8V8Zm-4 8V4h12',
  down: 'm6 9 6 6 6-6',
  edit: 'M4 20l1-4L16 5l3 3L8 19l-4 1ZM14 7l3 3',
  filter: 'M4 7h16M7 12h10m-7 5h4',
  home: 'M4 11l8-7 8 7v9h-5.5v-6h-5v6H4v-9Z',
  logout: 'M10 4H4v16h6m0-8h11m-4-4 4 4-4 4',
  menu: 'M3 8h18M3 16h18',
  minus: 'M5 12h14',
  parcel: 'm12 3 8 4v10l-8 4-8-4V7l8-4ZM4 7l8 4 8-4m-8 4v10',
  plus: 'M5 12h14m-7-7v14',
  search: 'M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13Zm4.8-1.7L20 20',
  shelf: 'M3 20h18M6 20v-8h4v8m4 0V9h4v11M7 12V9h2v3m6-3V5h2v4',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  up: 'm6 15 6-6 6 6',
  user: 'M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm-7.5 9a7.5 6 0 0 1 15 0',
}

export type IconName = keyof typeof PATHS

export function Icon({ name, className = 'size-5' }: { name: IconName; className?: string }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={`icon ${className}`}>
      <path d={PATHS[name]} />
    </svg>
  )
}
