import { wholeNumber } from '../../../lib/fields.ts';
import { blankable, section, type Setting } from './settings.server.ts';

function period(label: string, max: number, initial: number, hint: string): Setting<number | null> {
  return { ...blankable(label, wholeNumber(1, max), null, { kind: 'number', hint }), initial };
}

export const retention = section({
  title: 'Keeping leads',
  summary: 'How long closed leads and spam are kept.',
  group: 'Settings',
  settings: {
    closed_months: period(
      'Months to keep a won or lost lead',
      240,
      24,
      'Counted from the day it was closed. Blank keeps it for ever. Open leads, sales, buyers and payments are never deleted. If you change this, change the privacy notice too.',
    ),
    spam_days: period('Days to keep spam', 3650, 90, 'Blank keeps it until you empty the folder.'),
  },
});
