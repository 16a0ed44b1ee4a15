import { readFile } from 'node:fs/promises';
import type { Context } from '../../platform/context.ts';
import { packagePath } from '../../platform/package-path.ts';
import { FOREST, WHITE } from '../../ui/styles/colours.ts';
import type { Brand } from '../content/brand.ts';
import { getBrand } from '../content/content.server.ts';
import { drawOnce } from '../media/drawings.server.ts';
import { storageKey } from '../media/media.ts';
import { sharp } from '../media/photos/sharp.server.ts';

export const ICON_SIDES = [192, 512];
/** A phone may cut the icon to a circle of 80% of its side. The largest square inside that is 56%. */
const LOGO_SHARE = 0.56;
/** Our own mark has a margin. */
const MARK_SHARE = 0.75;

async function draw(ctx: Context, logo: Brand['logo'], side: number): Promise<Buffer> {
  const background = logo && !logo.is_light ? WHITE : FOREST;
  const source = logo
    ? sharp(await ctx.storage.read(storageKey(logo.url)))
    : sharp(await readFile(packagePath('build', 'client', 'favicon.svg')), { density: 1200 });
  const inner = Math.round(side * (logo ? LOGO_SHARE : MARK_SHARE));
  const input = await source.resize(inner, inner, { fit: 'inside' }).png().toBuffer();
  return sharp({ create: { width: side, height: side, channels: 3, background } })
    .composite([{ input }])
    .png({ palette: true })
    .toBuffer();
}

/** The firm's logo, or our mark, on a full square. */
export async function appIcon(ctx: Context, side: number): Promise<Buffer> {
  const { logo } = await getBrand(ctx);
  return drawOnce(ctx, JSON.stringify(['app icon', side, logo]), () => draw(ctx, logo, side));
}
