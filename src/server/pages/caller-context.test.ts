import { expect, test } from 'vitest';
import { readConfig } from '../../platform/config.ts';
import { CallerContext } from './caller-context.ts';

const request = { ip: '192.0.2.7', url: '/', headers: {}, cookies: { device: 'secret' } };

test.for([
  ['client', '192.0.2.7'],
  ['device', 'secret'],
  ['referralCodes', ''],
  ['originTags', { utm_source: null, utm_campaign: null }],
])('reading %s marks the page as one caller’s', ([field, value]) => {
  const context = new CallerContext(readConfig({}), request);
  expect(context.wasAsked).toBe(false);
  expect(context[field]).toEqual(value);
  expect(context.wasAsked).toBe(true);
});
