// The editor keeps only what it knows of a pasted text. This mends what would otherwise come in wrong.

const WORD_LIST = /mso-list:\s*l\d+\s+level(\d+)/i

const levelOf = (element: Element | null) => Number(WORD_LIST.exec(element?.getAttribute('style') ?? '')?.[1] ?? 0)

/** Word writes a list as paragraphs that each begin with a drawn bullet or number. */
function rebuildWordLists(page: Document): void {
  let open: HTMLElement[] = []
  for (const paragraph of page.querySelectorAll('p')) {
    const level = levelOf(paragraph)
    if (level === 0) continue
    const marker = paragraph.querySelector('[style*="mso-list" i][style*="ignore" i]')
    const tag = /^\s*(\d+|[a-z]+)[.)]/i.test(marker?.textContent ?? '') ? 'OL' : 'UL'
    marker?.remove()
    open = paragraph.previousElementSibling === open[0] ? open.slice(0, level) : []
    if (open.length === level && open.at(-1)?.tagName !== tag) open.pop()
    if (open.length < level) {
      const list = page.createElement(tag)
      const parent = open.at(-1)?.lastElementChild
      if (parent) parent.append(list)
      else paragraph.before(list)
      open.push(list)
    }
    open.at(-1)?.appendChild(page.createElement('li')).append(paragraph)
  }
}

function rename(element: Element, tag: string): void {
  const renamed = element.ownerDocument.createElement(tag)
  renamed.append(...element.childNodes)
  element.replaceWith(renamed)
}

/** A price list still reads well with a line for each row. */
function flattenTables(page: Document): void {
  for (const row of page.querySelectorAll('tr')) {
    const isLayout = row.cells.length < 2 || row.querySelector('table, ul, ol, h1, h2, h3')
    if (isLayout) continue
    const line = page.createElement('td')
    for (const cell of Array.from(row.cells).filter(({ textContent }) => textContent.trim())) {
      for (const part of cell.querySelectorAll('p, div, br')) part.replaceWith(...part.childNodes, ' ')
      line.append(line.hasChildNodes() ? ' – ' : '', ...cell.childNodes)
    }
    row.replaceChildren(line)
  }
}

/** @returns Also whether it had pictures, which cannot come along. */
export function cleanPaste(html: string): { html: string; hadPictures: boolean } {
  if (html.includes('data-pm-slice')) return { html, hadPictures: false }
  const page = new DOMParser().parseFromString(html, 'text/html')
  const hadPictures = page.images.length > 0
  // The questions of a folded list are often written in buttons or headings.
  for (const question of page.querySelectorAll('button[aria-expanded], :is(summary, li) :is(h1, h2, h3, h4, h5, h6)')) {
    if (question.matches('li :not(button, summary *)')) rename(question, 'p')
    else question.replaceWith(...question.childNodes)
  }
  for (const unseen of page.querySelectorAll(
    'img, svg, button, select, [hidden], [style*="display:none"], [style*="display: none"]',
  ))
    unseen.remove()
  rebuildWordLists(page)
  for (const heading of page.querySelectorAll('h1, p.MsoTitle')) rename(heading, 'h2')
  for (const heading of page.querySelectorAll('h4, h5, h6')) rename(heading, 'h3')
  flattenTables(page)
  for (const line of page.querySelectorAll('p, h2, h3, li')) if (!line.textContent.trim()) line.remove()
  // Google Docs writes an empty line as a break between two paragraphs.
  for (const gap of page.querySelectorAll(':is(p, ul, ol, h2, h3) + br')) gap.remove()
  return { html: page.body.innerHTML, hadPictures }
}
