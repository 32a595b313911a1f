import { AdminPage } from '@/components/admin/admin-page'
import { Area } from '@/components/admin/area'
import { areaRequest } from '@/components/admin/area-request'
import { Disclosure } from '@/components/ui/disclosure'
import { Checkbox, Field, TextArea } from '@/components/ui/field'
import { Link } from '@/components/ui/link'
import { PAGE_LIMITS } from '@/lib/content/model'
import { pagePath, PAGES_FOLDER } from '@/lib/content/paths'
import { allPages, findPage } from '@/lib/pages/edit-pages'
import type { QueryPage } from '@/lib/plumbing/http/search-params'
import { listInMemory } from '@/lib/search/lists'
import { ContentField } from '../_editor/content-field'
import { contents, remove, save } from './actions'
import { PreviewButton } from './preview-button'

const ADDRESS_HINT = `Det som står efter ${PAGES_FOLDER}. Ändrar du adressen leder den gamla hit.`

export default async function PagesPage(props: QueryPage) {
  const { query, editId } = await areaRequest(props)
  const editing = await findPage(editId)
  return (
    <AdminPage
      title="Egna sidor"
      tools={
        <Link href="/admin/menu#menyn" className="button-small">
          Lägg i menyn
        </Link>
      }
    >
      <Area
        query={query}
        editing={editing}
        save={save}
        remove={remove}
        removal={{ contents }}
        folded
        path="/admin/pages"
        newTitle="Ny sida"
        empty="Här kan du skriva frågor och svar, avbokningsregler, råd eller en artikel."
        listing={await listInMemory(query, await allPages(), (page) => page.title)}
        nameOf={(page) => page.title}
        columns={{
          Sida: (page) => page.title,
          Adress: ({ slug, published }) =>
            published ? (
              <a href={pagePath(slug)} className="link wrap-anywhere">
                {pagePath(slug)}
              </a>
            ) : (
              <span className="tag">Utkast</span>
            ),
        }}
      >
        <Field name="title" label="Rubrik" defaultValue={editing?.title} />
        <ContentField stored={editing?.content} limits={PAGE_LIMITS} />
        <div className="flex flex-wrap items-center justify-between gap-3">
          <Checkbox name="published" label="Publicerad" defaultChecked={editing?.published} />
          <PreviewButton />
        </div>
        <div className="-mb-5 border-t *:border-0">
          <Disclosure title="Adress och sökmotorer">
            <div className="grid gap-5">
              <Field
                name="slug"
                label="Adress"
                optional
                autoCapitalize="none"
                hint={ADDRESS_HINT}
                defaultValue={editing?.slug}
              />
              <Field name="searchTitle" label="Rubrik hos Google" optional defaultValue={editing?.searchTitle} />
              <TextArea
                name="description"
                label="Beskrivning hos Google"
                optional
                hint="Högst 155 tecken. Utan den visas början av texten."
                defaultValue={editing?.description}
              />
            </div>
          </Disclosure>
        </div>
      </Area>
    </AdminPage>
  )
}
