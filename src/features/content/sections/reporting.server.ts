import { MAX_KOBO } from '../../../domain/ledger/kobo.ts';
import { parseMoney } from '../../../domain/money/read-money.ts';
import type { Rule } from '../../../lib/fields.ts';
import { accept, refuse } from '../../../lib/reading.ts';
import { needed, section } from './settings.server.ts';

const naira: Rule<number> = {
  read(text) {
    const money = parseMoney(text);
    if (!money.ok) return money;
    const { amount, currency = 'NGN', basis } = money.value;
    // The floor catches "5", typed for 5m.
    return currency === 'NGN' && !basis && amount >= 1000 && amount * 100 <= MAX_KOBO
      ? accept(amount)
      : refuse('must be from 1,000 to 100 billion naira, such as 5m');
  },
};

export const reporting = section({
  title: 'Large payments',
  summary: 'Which payments the ledger’s export marks for reporting.',
  group: 'Sales and realtors',
  settings: {
    person: needed('Threshold for a person (₦)', naira, 5_000_000, {
      kind: 'amount',
      hint: 'A payment above it is marked. Ask your adviser what the law now requires.',
    }),
    company: needed('Threshold for a company (₦)', naira, 10_000_000, { kind: 'amount' }),
  },
});
