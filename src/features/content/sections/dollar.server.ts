import type { Rule } from '../../../lib/fields.ts';
import { accept, refuse } from '../../../lib/reading.ts';
import { blankable, section, type Setting } from './settings.server.ts';

const nairaPerUnit: Rule<number> = {
  read(text) {
    const digits = /^(?:₦|NGN|N|#)? ?((?:\d{1,3},\d{3}|\d{1,6})(?:\.\d{1,2})?)$/i.exec(text)?.[1];
    const rate = Number(digits?.replace(',', ''));
    // The floor catches "1.55", typed for 1,550.
    return rate >= 10 && rate <= 100_000
      ? accept(rate)
      : refuse('must be from 10 to 100,000 naira, such as 1,550 or 1550.25');
  },
};

/** Which setting holds each currency's rate. */
export const RATE_FIELDS = { GBP: 'gbp', USD: 'rate', EUR: 'eur', CAD: 'cad' } as const;

/** A script that posts only the dollar rate must not clear these. */
function otherRate(label: string): Setting<number | null> {
  return { ...blankable(label, nairaPerUnit, null, { kind: 'number' }), isKeptIfLeftOut: true };
}

export const dollar = section({
  title: 'Guide rates',
  summary:
    'Let buyers abroad see and search prices in their own money. Leave blank any that you do not offer.',
  group: 'Settings',
  settings: {
    gbp: otherRate('Naira per pound'),
    rate: blankable('Naira per dollar', nairaPerUnit, null, {
      kind: 'number',
      hint: 'Without this rate, dollar prices sort last and no price filter finds them.',
    }),
    eur: otherRate('Naira per euro'),
    cad: otherRate('Naira per Canadian dollar'),
  },
});
