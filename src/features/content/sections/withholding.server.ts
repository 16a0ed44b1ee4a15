import { percentage } from '../../../domain/ledger/kobo.ts';
import type { Rule } from '../../../lib/fields.ts';
import { refuse } from '../../../lib/reading.ts';
import { needed, section } from './settings.server.ts';

/** Doubled, it must still leave something to pay. */
const MAX_PERCENT = 30;

const taxRate: Rule<number> = {
  read(text) {
    const rate = percentage.read(text);
    return rate.ok && rate.value <= MAX_PERCENT
      ? rate
      : refuse(`must be a percentage from 0 to ${MAX_PERCENT}, with at most two decimals`);
  },
};

export const withholding = section({
  title: 'Withholding tax',
  summary: 'What is kept from realtors’ commission.',
  group: 'Sales and realtors',
  settings: {
    percent: needed('Withholding tax (%)', taxRate, 5, {
      kind: 'number',
      hint: 'It doubles for a realtor without a tax ID. A change applies only to commission that is not yet paid out. Ask your adviser what the law now requires.',
    }),
  },
});
