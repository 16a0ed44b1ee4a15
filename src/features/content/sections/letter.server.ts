import { line, paragraphs, type Rule } from '../../../lib/fields.ts';
import { refuse } from '../../../lib/reading.ts';
import { needed, section } from './settings.server.ts';

const NAMES = ['buyer', 'estate', 'plots', 'sale', 'date', 'firm', 'total', 'paid', 'balance'] as const;
type Placeholder = (typeof NAMES)[number];

const LISTED = NAMES.map((name) => `{${name}}`).join(', ');
const KNOWN = new RegExp(`\\{ ?(${NAMES.join('|')}) ?\\}`, 'gi');

/** In one pass, so that braces in a buyer's name stay as they are. */
export function fillIn(wording: string, values: Record<Placeholder, string>): string {
  return wording.replace(KNOWN, (_, name: string) => values[name.toLowerCase() as Placeholder]);
}

function withPlaceholders(rule: Rule<string>): Rule<string> {
  return {
    ...rule,
    read(text) {
      const [unknown] = /\{[^{}\n]{0,40}\}|[{}]/.exec(text.replace(KNOWN, '…')) ?? [];
      return unknown ? refuse(`"${unknown}" is not a placeholder. You can use ${LISTED}`) : rule.read(text);
    },
  };
}

const WORDING = `Dear {buyer},

We are pleased to allocate to you the land at {estate} that is listed at the end of this letter.

As at {date}, the total cost with fees is {total}, and the balance left to pay is {balance}.

Please keep this letter, and quote {sale} whenever you write to us. If any detail is wrong, tell us, so that we can put it right. Please speak to us before you begin any work on the land.

Thank you for buying from us.

Yours sincerely,`;

export const letter = section({
  title: 'Allocation letter',
  summary: 'What a buyer is told when their plots are allocated.',
  group: 'Sales and realtors',
  settings: {
    heading: needed('Heading', withPlaceholders(line('Heading', 200)), 'Allocation of land at {estate}', {
      kind: 'line',
    }),
    wording: needed('Wording', withPlaceholders(paragraphs('Wording', 10_000)), WORDING, {
      kind: 'paragraphs',
      rows: 16,
      hint: `These are filled in: ${LISTED}. The buyer’s address, the issuer’s name, the list of plots and the check code are added for you. Letters already issued do not change.`,
    }),
  },
});
