import { expect, test } from 'vitest'
import PageStore from './page-store.mjs'
import { expirePages } from './pages'

const page = { html: 'sida' }

test('a page is served until something changes', () => {
  new PageStore().set('/a', page)
  expect(new PageStore().get('/a').value).toBe(page)
  expirePages()
  expect(new PageStore().get('/a')).toBeNull()
})

test('a page that was being rendered during a change is not served after it', () => {
  const request = new PageStore()
  expirePages()
  request.set('/b', page)
  expect(new PageStore().get('/b')).toBeNull()
})
