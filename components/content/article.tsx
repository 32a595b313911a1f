import { Icon } from '@/components/ui/icon'
import { ScaledImage } from '@/components/ui/scaled-image'
import { currentContent, type CurrentBlock, type CurrentContent } from '@/lib/content/current'
import type { Content } from '@/lib/content/model'
import { cardTag } from '@/lib/plumbing/cache/changes'
import { expireWith } from '@/lib/plumbing/cache/pages'
import { pictureUrl } from '@/lib/plumbing/media/address'
import { ProductSummary, TreatmentSummary } from './cards'
import { Inlines, Passages } from './passages'
import './written.css'

type BlockProps = Pick<CurrentContent, 'leadsSomewhere'> & { block: CurrentBlock; isEarly: boolean }

function Block({ block, isEarly, ...links }: BlockProps) {
  switch (block.type) {
    case 'heading': {
      const Heading = block.attrs.level === 2 ? 'h2' : 'h3'
      return (
        <Heading>
          <Inlines inlines={block.content} {...links} />
        </Heading>
      )
    }
    case 'question': {
      const [title, ...answer] = block.content
      return (
        <details>
          <summary>
            <span>
              <Inlines inlines={title.content} leadsSomewhere={() => false} />
            </span>
            <Icon name="down" className="size-4 transition-transform [[open]>summary>&]:rotate-180" />
          </summary>
          <Passages passages={answer} {...links} />
        </details>
      )
    }
    case 'picture': {
      const { key, alt, width, height } = block.attrs
      const sizes = '(min-width: 768px) 672px, 92vw'
      return (
        <ScaledImage
          src={pictureUrl(key)}
          alt={alt}
          width={width}
          height={height}
          sizes={sizes}
          loading={isEarly ? 'eager' : 'lazy'}
        />
      )
    }
    case 'product':
      return (
        <div data-card>
          <ProductSummary product={block.product} />
        </div>
      )
    case 'treatment':
      return (
        <div data-card>
          <TreatmentSummary treatment={block.treatment} />
        </div>
      )
    default:
      return <Passages passages={[block]} {...links} />
  }
}

/** One of the owner's pages. */
export async function Article({ title, content }: { title: string; content: Content }) {
  const { blocks, leadsSomewhere } = await currentContent(content)
  await expireWith(blocks.flatMap((block) => (block.type === 'product' ? cardTag(block.product) : [])))
  return (
    <article className="mx-auto w-full max-w-2xl">
      <h1 className="mb-7 text-title md:mb-10">{title}</h1>
      <div className="written">
        {blocks.map((block, index) => (
          <Block key={index} block={block} isEarly={index < 3} leadsSomewhere={leadsSomewhere} />
        ))}
      </div>
    </article>
  )
}
