import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseMoney } from '../domain/money/read-money.ts';
import { isRefusal } from './errors.ts';
import {
  choice,
  emailAddress,
  line,
  listOf,
  optional,
  parseInput,
  readId,
  required,
  wholeNumber,
  yesOrNo,
} from './fields.ts';

const schema = z.object({
  title: required(line('title', 20), 'title is required'),
  rooms: optional(wholeNumber(0, 50)),
  price: optional({ read: parseMoney }),
  email: optional(emailAddress),
  featured: optional(yesOrNo),
  features: listOf(choice(['Free Parking', 'Gym']), 3),
});
const read = (input) => parseInput(schema, { title: 'Flat', ...input });

test('reads form text and JSON alike', () => {
  const expected = {
    title: 'A flat',
    rooms: 3,
    email: 'ada@example.com',
    featured: true,
    features: ['Free Parking'],
  };
  expect(
    read({
      title: ' A\r\n\0flat ',
      rooms: '3.0',
      email: '\u202aAda@Example.com \u202c',
      featured: 'on',
      features: ['free_parking', 'FREE PARKING'],
    }),
  ).toEqual(expected);
  expect(read(expected)).toEqual(expected);
});

test('blank clears a field and absence leaves it', () => {
  expect(read({ rooms: ' ', features: '' })).toStrictEqual({ title: 'Flat', rooms: null, features: [] });
});

test.each([
  [{ title: undefined }, 'title is required'],
  [{ title: 'x'.repeat(21) }, 'title must be at most 20 characters'],
  [{ rooms: ['1', '2'] }, 'rooms: must be given once'],
  [{ rooms: 2.5 }, 'rooms: must be a whole number from 0 to 50'],
  [{ price: 750.125 }, 'price: '],
  [{ email: 'ada@' }, 'Invalid email address'],
  [{ features: 'Moat' }, 'features: must be one of: Free Parking, Gym'],
])('refuses %j', (input, message) => expect(() => read(input)).toThrow(message));

test('any JSON is read or refused', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(schema.shape)), fc.jsonValue(), (name, value) => {
      try {
        return name in read({ [name]: value });
      } catch (error) {
        return isRefusal(error) && name in error.fields;
      }
    }),
  );
});

test('an id that no record can have is 0', () => {
  expect(['7', 7, '2147483648', '-1', '1e3', ['7'], null].map(readId)).toEqual([7, 7, 0, 0, 0, 0, 0]);
});
