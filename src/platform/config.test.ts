import { expect, test } from 'vitest';
import { readConfig } from './config.ts';

test.each([
  ['PORT', 'hunter22'],
  ['PORT', '65536'],
  ['HOST', 'hunter22'.repeat(40)],
  ['DATA_DIR', 'hunter22'.repeat(200)],
  ['PUBLIC_URL', 'homes.example'],
  ['PUBLIC_URL', 'https://user:hunter22@homes.example/site'],
  ['DATABASE_URL', 'mysql://ulo:hunter22@db/ulo'],
  ['DATABASE_URL', 'postgres://ulo:hunter22#1@db/ulo'],
  ['SMTP_URL', 'user:hunter22@mail.example'],
  ['SMTP_URL', 'smtps://user:hunter22/1@mail.example'],
  ['MAIL_FROM', 'hunter22'],
  ['FFMPEG_PATH', '/nowhere/hunter22'],
  ['TRUST_PROXY', 'hunter22'],
  ['TRUST_PROXY', '0.0.0.0/0'],
  ['RATE_LIMIT', 'hunter22'],
  ['LOG_LEVEL', 'hunter22'],
])('a bad %s is named, and its value is not repeated', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*hunter22)`));
});

test('bad settings are named together', () => {
  expect(() => readConfig({ PORT: 'x', LOG_LEVEL: 'x' })).toThrow(/PORT .* LOG_LEVEL /);
});

test('mail needs a sender', () => {
  expect(() => readConfig({ SMTP_URL: 'smtp://mail.example' })).toThrow(/^MAIL_FROM must be set/);
});

test.each([
  'postgres://ulo:a%23b@db:5432/ulo',
  'postgres://ulo@/ulo?host=/run/postgresql',
  'postgres:///ulo',
])('%s is accepted', (DATABASE_URL) => expect(readConfig({ DATABASE_URL }).databaseUrl).toBe(DATABASE_URL));
