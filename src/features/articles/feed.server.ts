import { Feed } from 'feed';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { throughChannel } from '../../domain/channels.ts';
import { escapeMarkup } from '../../lib/text.ts';
import { withoutNonXml, escapeWithQuotes } from '../../lib/xml.ts';
import type { Context } from '../../platform/context.ts';
import { untilChanged } from '../../platform/database/revision.ts';
import { getBrand } from '../content/content.server.ts';
import { stillUrl } from '../media/media.ts';
import { articlePath, FEED_PATH, type Block } from './article.ts';
import { showBody } from './text/show-body.server.ts';

const NEWEST = 20;

/** A reader keeps its copy, so a property is a link, with no price to go stale. */
function toHtml(block: Block, origin: string, link: (path: string) => string): string {
  if (block.kind === 'text') return block.html;
  if (block.kind === 'picture')
    return `<p><img src="${origin}${stillUrl(block.media, 960)}" alt="${escapeWithQuotes(block.alt)}"></p>`;
  const links = block.listings.map(
    ({ id, title }) =>
      `<p><a href="${escapeWithQuotes(link(`/properties/${id}`))}">${escapeWithQuotes(title)}</a></p>`,
  );
  return links.join('');
}

async function writeFeed(ctx: Context): Promise<string> {
  const origin = ctx.config.publicUrl;
  const { name } = await getBrand(ctx);
  const rows = await ctx.db
    .selectFrom('articles')
    .selectAll()
    .where('is_published', '=', 1)
    .orderBy('published_at', 'desc')
    .orderBy('id', 'desc')
    .limit(NEWEST)
    .execute();
  const feed = new Feed({
    id: origin + FEED_PATH,
    title: `Articles from ${name}`,
    link: throughChannel(`${origin}/articles`, 'article'),
    feed: origin + FEED_PATH,
    author: { name },
    updated: new Date(Math.max(0, ...rows.map(({ updated_at }) => Date.parse(updated_at)))),
    generator: false,
  });
  for (const row of rows) {
    await letOthersRun();
    const link = (address: string): string => {
      const whole = address.startsWith('/') ? origin + address : address;
      return whole.startsWith(`${origin}/`) ? throughChannel(whole, 'article', row.slug) : whole;
    };
    const { blocks } = await showBody(ctx, row.body, link);
    feed.addItem({
      id: origin + articlePath(row),
      link: link(articlePath(row)),
      // The library writes these two as HTML.
      title: escapeMarkup(row.is_sample ? `${row.title} (sample)` : row.title),
      description: escapeMarkup(row.summary || row.opening),
      content: blocks.map((block) => toHtml(block, origin, link)).join('\n'),
      date: new Date(row.updated_at),
      published: new Date(row.published_at ?? row.updated_at),
    });
  }
  return withoutNonXml(feed.atom1());
}

/** Atom. Kept, since any made-up parameter gets a request past the page cache. */
export function articleFeed(ctx: Context): Promise<string> {
  return untilChanged(ctx, 'article feed', () => writeFeed(ctx));
}
