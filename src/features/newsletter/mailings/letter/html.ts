// Tables and inline styles, which are all that mail programs agree on. No word is only in a picture.
import { singleSpaced } from '../../../../lib/text.ts';
import { escapeWithQuotes as safe } from '../../../../lib/xml.ts';
import {
  BRASS,
  BRASS_DEEP,
  FOREST,
  INK,
  LEAF,
  LINE,
  MUTED,
  SAND,
  WHITE,
} from '../../../../ui/styles/colours.ts';
import { mediaIdOf } from '../../../media/media.ts';
import {
  contactLines,
  linkTo,
  SECTIONS,
  whyItCame,
  withLinks,
  type Item,
  type Letter,
  type Reader,
} from './letter.ts';
import { LOGO_ROOM, picturePath } from './picture.ts';

const FONT = "font-family:'Segoe UI',Roboto,Helvetica,Arial,sans-serif;word-break:break-word";
const WIDTH = 600;
const MARGIN = 20;
const PICTURE_WIDTH = WIDTH - 2 * MARGIN - 2;
const TEASER_LENGTH = 120;

const table = (rows: string, style = '', width = 'width="100%"'): string =>
  `<table role="presentation" ${width} cellpadding="0" cellspacing="0" border="0" style="${style}">${rows}</table>`;
const row = (content: string, style: string): string =>
  `<tr><td style="${FONT};${style}">${content}</td></tr>\n`;
const link = (href: string, content: string, style: string): string =>
  `<a href="${safe(href)}" target="_blank" style="${style}">${content}</a>`;
const words = (tag: string, content: string, style: string): string =>
  content && `<${tag} style="${style}">${content}</${tag}>`;

function masthead(letter: Letter, pictures: string): string {
  const { name, logo } = letter.firm;
  const [ground, colour] = logo && !logo.is_light ? [WHITE, FOREST] : [FOREST, WHITE];
  const logoId = mediaIdOf(logo?.url);
  let mark = '';
  if (logo && logoId) {
    const scale = Math.min(LOGO_ROOM.width / logo.width, LOGO_ROOM.height / logo.height);
    const [width, height] = [Math.ceil(logo.width * scale), Math.ceil(logo.height * scale)];
    const source = safe(pictures + picturePath(logoId, 'logo'));
    mark = `<td style="padding-right:12px"><img src="${source}" alt="" width="${width}" height="${height}" style="display:block;border:0"></td>`;
  }
  const title = link(linkTo(letter, '/'), safe(name), `color:${colour};text-decoration:none`);
  return row(
    table(
      `<tr>${mark}<td style="${FONT};font-size:20px;line-height:25px;font-weight:bold">${title}</td></tr>`,
      '',
      '',
    ),
    `padding:${MARGIN}px;background:${ground};border-bottom:3px solid ${BRASS};border-radius:12px 12px 0 0`,
  );
}

function opening(letter: Letter): string {
  const paragraphs = letter.body.split(/\n[ \t]*\n+/).map((paragraph) => {
    const parts = withLinks(letter, paragraph).map(({ text, href }) =>
      href ? link(href, safe(text), `color:${LEAF}`) : safe(text).replaceAll('\n', '<br>\n'),
    );
    return words('p', parts.join(''), 'margin:14px 0 0;font-size:16px;line-height:25px');
  });
  const title = words('h1', safe(letter.subject), `margin:0;font-size:26px;line-height:32px;color:${FOREST}`);
  return row(title + paragraphs.join('\n'), `padding:28px ${MARGIN}px 4px;color:${INK}`);
}

function card(letter: Letter, item: Item, action: string, pictures: string): string {
  const href = linkTo(letter, item.path);
  // With no height, a picture that is turned off takes one line and not a screen.
  const picture =
    item.picture &&
    `<img src="${safe(pictures + picturePath(item.picture, 'photo'))}" alt="Photo: ${safe(item.title)}" width="${PICTURE_WIDTH}" style="display:block;width:100%;height:auto;border:0;border-radius:11px 11px 0 0;font-size:13px;line-height:20px;color:${MUTED}">`;
  // Borders, since Outlook ignores a link's padding, and all of a button should take a tap.
  const button = row(
    link(
      href,
      action,
      `display:inline-block;border:solid ${FOREST};border-width:12px 20px;border-radius:8px;color:${WHITE};text-decoration:none;font-size:15px;line-height:20px;font-weight:bold`,
    ),
    `background:${FOREST};border-radius:8px`,
  );
  const text = [
    words(
      'p',
      safe(item.label),
      `margin:0 0 4px;font-size:13px;line-height:18px;font-weight:bold;color:${BRASS_DEEP}`,
    ),
    words(
      'p',
      safe(item.price),
      `margin:0 0 4px;font-size:22px;line-height:28px;font-weight:bold;color:${INK}`,
    ),
    words(
      'h3',
      link(href, safe(item.title), `color:${INK};text-decoration:none`),
      `margin:0 0 4px;font-size:${item.price ? 17 : 19}px;line-height:25px`,
    ),
    ...item.lines.map((line) =>
      words('p', safe(line), `margin:0;font-size:15px;line-height:23px;color:${MUTED}`),
    ),
    table(button, 'margin-top:14px', ''),
  ];
  const top = picture
    ? row(link(href, picture, 'text-decoration:none'), `background:${SAND};border-radius:11px 11px 0 0`)
    : '';
  return row(
    table(top + row(text.join('\n'), 'padding:16px'), `border:1px solid ${LINE};border-radius:12px`),
    `padding:14px ${MARGIN}px 0`,
  );
}

function sections(letter: Letter, pictures: string): string[] {
  const style = `margin:0;font-size:13px;line-height:18px;letter-spacing:2px;text-transform:uppercase;color:${BRASS_DEEP}`;
  return SECTIONS.flatMap(({ kind, heading, action }) => {
    const cards = letter.items.flatMap((item) =>
      item.kind === kind ? card(letter, item, action, pictures) : [],
    );
    return cards.length > 0 ? [row(words('h2', heading, style), `padding:26px ${MARGIN}px 0`), ...cards] : [];
  });
}

function footer(letter: Letter, reader: Reader): string {
  const firm = [`<b style="color:${INK}">${safe(letter.firm.name)}</b>`, ...contactLines(letter).map(safe)];
  const leave = link(reader.unsubscribeUrl, 'Unsubscribe', `color:${LEAF};font-weight:bold`);
  return row(
    words('p', firm.join('<br>'), 'margin:0') +
      words('p', `${safe(whyItCame(letter, reader))}<br>${leave}`, 'margin:12px 0 0'),
    `padding:22px ${MARGIN}px;font-size:14px;line-height:22px;color:${MUTED};text-align:center`,
  );
}

/** `pictures` is the address that pictures come from. A preview takes them from the page's own. */
export function letterHtml(letter: Letter, reader: Reader, pictures = letter.site): string {
  // What an inbox shows beside the subject.
  const teaser = [...singleSpaced(letter.body || letter.items.map(({ title }) => title).join(' · '))];
  const more = link(
    linkTo(letter, '/properties'),
    'See all our properties',
    `color:${LEAF};font-weight:bold`,
  );
  const sheet = [
    masthead(letter, pictures),
    opening(letter),
    ...sections(letter, pictures),
    row(more, `padding:26px ${MARGIN}px 28px;font-size:16px;text-align:center`),
  ];
  // Outlook ignores max-width, and is the only one to read these comments.
  const column = `<!--[if mso]><table role="presentation" width="${WIDTH}" align="center"><tr><td><![endif]-->
<div style="max-width:${WIDTH}px;margin:0 auto">
${table(sheet.join(''), `background:${WHITE};border-radius:12px`)}
${table(footer(letter, reader))}
</div><!--[if mso]></td></tr></table><![endif]-->`;
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>${safe(letter.subject)}</title></head>
<body style="margin:0;background:${SAND}">
<div style="display:none;max-height:0;overflow:hidden">${safe(teaser.slice(0, TEASER_LENGTH).join(''))}</div>
${table(row(column, 'padding:12px 8px 0'), `background:${SAND}`)}
</body></html>`;
}
