import { expect, test } from 'vitest';
import { DAY, formatDateTime, isoAfter, isoDay } from './dates.ts';

test('times are shown in West Africa Time, across midnight too', () => {
  expect(formatDateTime('2025-12-31T23:30:00.000Z')).toBe('1 Jan 2026, 00:30');
  expect(formatDateTime('2025-07-04T09:05:00.000Z')).toBe('4 Jul 2025, 10:05');
});

test('a later time is stored in ISO form', () => {
  expect(isoAfter(new Date('2028-02-28T12:00Z'), DAY)).toBe('2028-02-29T12:00:00.000Z');
});

test('a day begins at midnight in Nigeria', () => {
  expect(isoDay(new Date('2026-12-24T23:30:00Z'))).toBe('2026-12-25');
});
