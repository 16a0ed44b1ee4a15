import { wholeNumber } from '../../../lib/fields.ts';
import { blankable, section, type Setting } from './settings.server.ts';

/** Half of the shortest month, so that one instalment's mails are over before the next one's begin. */
const MOST_DAYS = 14;

function days(label: string, hint: string): Setting<number | null> {
  return { ...blankable(label, wholeNumber(1, MOST_DAYS), null, { kind: 'number', hint }), initial: 3 };
}

export const reminders = section({
  title: 'Payment reminders',
  summary: 'When buyers with an email address are reminded of an instalment.',
  group: 'Sales and realtors',
  settings: {
    days_before: days('Days before it is due', `From 1 to ${MOST_DAYS}. Blank turns this mail off.`),
    days_after: days(
      'Days after it was due',
      `From 1 to ${MOST_DAYS}. It goes only if the instalment is still unpaid. Blank turns this mail off.`,
    ),
  },
});
