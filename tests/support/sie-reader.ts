import iconv from 'iconv-lite'

const fieldsOf = (line) =>
  [...line.matchAll(/"((?:\\"|[^"])*)"|\{[^}]*\}|\S+/g)].map(([bare, quoted]) => quoted?.replaceAll('\\"', '"') ?? bare)

/** Reads SIE 4 as a bookkeeping program would. It shares no code with the writer. */
export function readSie(bytes) {
  const file = { header: {}, accounts: {}, vouchers: [] }
  for (const line of iconv.decode(bytes, 'cp437').split(/\r?\n/)) {
    const [label, ...fields] = fieldsOf(line)
    if (label === '#KONTO') file.accounts[fields[0]] = fields[1]
    else if (label === '#VER') file.vouchers.push({ date: fields[2], text: fields[3], postings: [] })
    else if (label === '#TRANS') file.vouchers.at(-1).postings.push([fields[0], Math.round(Number(fields[2]) * 100)])
    else if (label?.startsWith('#')) file.header[label] = fields
  }
  return file
}

export const balanceOf = ({ postings }) => postings.reduce((total, [, ore]) => total + ore, 0)
