import { readDates, readHours } from '../../../domain/read-times.ts';
import { wholeNumber } from '../../../lib/fields.ts';
import { blankable, needed, section, type Setting } from './settings.server.ts';

function hours(label: string, initial: string, hint?: string): Setting<string> {
  return { ...blankable(label, { read: readHours }, '', { kind: 'hours', hint }), initial };
}

const WEEKDAY = '09:00-17:00';

export const inspections = section({
  title: 'Inspection hours',
  summary: 'The days and times that visitors can book.',
  group: 'Settings',
  settings: {
    monday: hours(
      'Monday',
      WEEKDAY,
      'In West Africa Time, such as 9am to 5pm. Leave a day blank to close it.',
    ),
    tuesday: hours('Tuesday', WEEKDAY),
    wednesday: hours('Wednesday', WEEKDAY),
    thursday: hours('Thursday', WEEKDAY),
    friday: hours('Friday', WEEKDAY),
    saturday: hours('Saturday', '10:00-16:00'),
    sunday: hours('Sunday', ''),
    closed_dates: blankable('Closed dates', { read: readDates }, '', {
      kind: 'hours',
      hint: 'Holidays, such as 2027-12-25, 2028-01-01.',
    }),
    minutes: needed('Length in minutes', wholeNumber(15, 240), 60, {
      kind: 'number',
      hint: 'Times are offered this far apart, and the last one ends by closing time.',
    }),
    notice_hours: needed('Notice in hours', wholeNumber(0, 336), 12, {
      kind: 'number',
      hint: 'The least time between a request and its inspection.',
    }),
    days_ahead: needed('Days ahead', wholeNumber(1, 90), 21, {
      kind: 'number',
      hint: 'How far ahead a visitor can book.',
    }),
  },
});
