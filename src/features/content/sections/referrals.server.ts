import { wholeNumber } from '../../../lib/fields.ts';
import { needed, section } from './settings.server.ts';

export const referrals = section({
  title: 'Realtors’ buyers',
  summary: 'How long a buyer stays with the realtor who brought them.',
  group: 'Sales and realtors',
  settings: {
    keep_days: needed('Days that a realtor keeps a buyer', wholeNumber(1, 730), 90, {
      kind: 'number',
      hint: 'A buyer who came without a realtor stays the firm’s own for as long. A realtor who already has a buyer keeps the date they were given.',
    }),
  },
});
