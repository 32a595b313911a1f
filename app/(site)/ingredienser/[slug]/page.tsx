import { ProductGrid } from '@/components/catalog/product-grid'
import { AvoidChoice } from '@/components/ingredients/avoid-choice'
import { RedirectOrNotFound } from '@/components/layout/redirect-or-not-found'
import { Breadcrumbs } from '@/components/seo/breadcrumbs'
import { WhileOn } from '@/components/ui/areas'
import { Facts } from '@/components/ui/facts'
import { PageHeading } from '@/components/ui/page-heading'
import { cardsWithIngredient } from '@/lib/catalog/cards'
import { shopPath, WHOLE_SHOP } from '@/lib/catalog/shop-query'
import { GROUPS } from '@/lib/ingredients/groups'
import { isIndexed } from '@/lib/ingredients/indexing'
import { GLOSSARY_PATH, ingredientPath } from '@/lib/ingredients/paths'
import { getGlossary } from '@/lib/ingredients/store'
import { cardTag } from '@/lib/plumbing/cache/changes'
import { expireWith } from '@/lib/plumbing/cache/pages'
import type { ParamsOf } from '@/lib/plumbing/http/search-params'
import { countOf, joinPresent } from '@/lib/plumbing/text'
import { MISSING_PAGE, publicPage } from '@/lib/seo/metadata'
import { getSettings, isOn } from '@/lib/settings/store'

export const generateStaticParams = () => []

async function load({ params }: ParamsOf<'slug'>) {
  return (await isOn('glossary')) ? (await getGlossary()).bySlug.get((await params).slug) : undefined
}

export async function generateMetadata(props: ParamsOf<'slug'>) {
  const ingredient = await load(props)
  if (!ingredient) return MISSING_PAGE
  const { name, swedishName, description, slug } = ingredient
  const page = await publicPage({
    title: joinPresent([name, swedishName], ' – '),
    description,
    path: ingredientPath(slug),
  })
  return { ...page, robots: isIndexed(ingredient, (await getSettings()).areas) ? undefined : { index: false } }
}

export default async function IngredientPage(props: ParamsOf<'slug'>) {
  const ingredient = await load(props)
  if (!ingredient) return <RedirectOrNotFound path={`/ingredienser/${(await props.params).slug}`} />
  const { slug, name, swedishName, synonyms, description, groups } = ingredient
  const { products, total } = await cardsWithIngredient(slug)
  await expireWith(products.map(cardTag))
  const trail = [
    { name: 'Ingredienser', path: GLOSSARY_PATH },
    { name, path: ingredientPath(slug) },
  ]
  const filters = groups.map((group) => (
    <a key={group} href={shopPath({ ...WHOLE_SHOP, utan: [group] })} className="link block py-1">
      {GROUPS[group].without}
    </a>
  ))
  return (
    <div className="page max-w-7xl pb-section">
      <PageHeading title={name} above={<Breadcrumbs trail={trail} />} />
      <div className="grid gap-x-[8vw] gap-y-6 border-y py-8 md:grid-cols-[3fr_2fr]">
        <div>
          <p className="font-serif text-heading leading-snug">{description}</p>
          <WhileOn area="avoid">
            <AvoidChoice
              item={{ kind: 'ingredient', slug, name }}
              label="Jag undviker den här"
              hint="Sparas bara i din webbläsare."
            />
          </WhileOn>
        </div>
        <Facts
          facts={{
            'På svenska': swedishName,
            'Kallas också': synonyms.filter((synonym) => synonym !== swedishName).join(', '),
            'Hör till': groups.map((group) => GROUPS[group].name).join(', '),
            'Se produkter': filters.length > 0 && filters,
          }}
        />
      </div>
      <p className="caps py-7 text-muted">
        {total > 0 ? `Finns i ${countOf(total, 'produkt', 'produkter')}` : 'Finns inte i någon av våra produkter'}
      </p>
      <ProductGrid products={products} className="lg:grid-cols-4" />
      {total > products.length && (
        <a href={shopPath({ ...WHOLE_SHOP, q: name })} className="button-outline mt-10">
          Se alla i butiken
        </a>
      )}
    </div>
  )
}
