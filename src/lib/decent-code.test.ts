import { expect, test } from 'vitest';
import { decentCode } from './decent-code.ts';

test('an unfortunate code is drawn again', () => {
  const draws = ['XXX-74676', 'KKK-20571', 'FKY-20571', 'KRW-41920', 'S-666-2057', 'WTF347', 'KRW-48213'];
  expect(decentCode(() => draws.shift())).toBe('KRW-48213');
});
