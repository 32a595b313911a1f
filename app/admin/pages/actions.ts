'use server'

import { createElement } from 'react'
import { z } from 'zod'
import { Article } from '@/components/content/article'
import { ofRemovingPage } from '@/lib/consequences/page-removals'
import { PAGE_LIMITS } from '@/lib/content/model'
import { contentField } from '@/lib/content/schema'
import { adminQuery } from '@/lib/guards/actions'
import { recordQuery, removeAction, saveAction } from '@/lib/guards/record-actions'
import { removePage, savePage } from '@/lib/pages/edit-pages'
import { checkbox, line, optionalLine } from '@/lib/plumbing/forms/fields'
import { recordSchema } from '@/lib/plumbing/forms/record-fields'

const shown = { title: line(120), content: contentField(PAGE_LIMITS) }

const schema = recordSchema({
  ...shown,
  published: checkbox,
  slug: optionalLine(120),
  searchTitle: optionalLine(70),
  description: optionalLine(155),
})

export const save = saveAction(schema, savePage, {
  created: 'Sidan är sparad!',
  updated: 'Sidan är uppdaterad!',
  failure: 'Sidan kunde inte sparas.',
  caveat: ({ published }) => Promise.resolve(published ? undefined : 'Den är ett utkast, som bara du ser.'),
})

export const preview = adminQuery(z.object(shown), (page) => Promise.resolve(createElement(Article, page)))

export const contents = recordQuery(ofRemovingPage)

export const remove = removeAction(removePage, { success: 'Borttagen!' })
