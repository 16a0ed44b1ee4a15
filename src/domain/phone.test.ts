import fc from 'fast-check';
import { getCountries, getCountryCallingCode } from 'libphonenumber-js/min';
import { expect, test } from 'vitest';
import { countryOfZone } from './phone-countries.ts';
import { parsePhone } from './phone.server.ts';
import { formatPhone, whatsAppUrl } from './phone.ts';

test.each([
  '0803 123 4567',
  '+234 (0) 803 123 4567',
  '+23408031234567',
  '002348031234567',
  '2348031234567',
  '8031234567',
  '0803-123–4567',
  '\u202a+234 803 123 4567\u202c',
  "'08031234567",
])('%s is read as the same number', (typed) => {
  expect(parsePhone(typed)).toEqual({ ok: true, value: '+2348031234567' });
});

test.each([
  ['+44 20 7946 0018', '+442079460018'],
  ['0044 20 7946 0018', '+442079460018'],
  ['+1 (713) 555-0142', '+17135550142'],
])('%s keeps its own country', (typed, value) => {
  expect(parsePhone(typed)).toEqual({ ok: true, value });
});

test.each([
  ['08031234567, 08059876543', /one phone number/],
  ['08031234567/08059876543', /one phone number/],
  ['2.34803E+12', /spreadsheet/],
  ['0803 123 456', /0803 123 4567/],
  ['0803 123 45678', /0803 123 4567/],
  ['call me', /must be a phone number/],
])('%s is refused with the reason', (typed, reason) => {
  expect(parsePhone(typed)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
});

test.each([
  ['(713) 555-0142', 'US', '+17135550142'],
  ['1 713 555 0142', 'US', '+17135550142'],
  ['803 555 0142', 'US', '+18035550142'],
  ['416-555-0142', 'CA', '+14165550142'],
  ['07400 123457', 'GB', '+447400123457'],
  ['020 7946 0018', 'GB', '+442079460018'],
  ['024 123 4567', 'GH', '+233241234567'],
  ['081 234 5678', 'ZA', '+27812345678'],
  ['+44 7400 123457', 'US', '+447400123457'],
  ['0044 7400 123457', 'US', '+447400123457'],
  ['+44 7400 123457', 'ZZ', '+447400123457'],
  ['011 234 803 123 4567', 'US', '+2348031234567'],
  ['0803 123 4567', 'US', '+2348031234567'],
  ['0803 555 0142', 'US', '+2348035550142'],
  ['0803 123 4567', 'ZZ', '+2348031234567'],
  ['0703 123 4567', 'GB', '+2347031234567'],
  ['0808 123 4567', 'GB', '+2348081234567'],
  ['0903 123 4567', 'GB', '+2349031234567'],
  ['2348031234567', 'DE', '+2348031234567'],
  ['803 555 0142', 'NG', '+2348035550142'],
  ['0713 555 0142', 'NG', '+2347135550142'],
  ['0201 234 5678', 'NG', '+2342012345678'],
])('%s with %s chosen is %s', (typed, country, value) => {
  expect(parsePhone(typed, country)).toEqual({ ok: true, value });
});

test.each([
  ['(713) 555-0142', 'NG', /^could be \+1 713 555 0142 \(United States\) or \+234 713 555 0142/],
  ['7135550142', 'NG', /^could be \+1 713/],
  ['803-555-0142', 'NG', /^could be \+1 803/],
  ['832 555 0142', 'NG', /not a Nigerian number/],
  ['07400 123457', 'NG', /not a Nigerian number/],
  ['0803 123 4567', 'DE', /^could be \+49 .* or \+234 803 123 4567/],
  ['803 123 4567', 'US', /chosen \(United States\), or start with \+/],
  ['07400 123457', 'US', /chosen \(United States\), or start with \+/],
  ['07400 123457', 'ZZ', /start with \+/],
])('%s with %s chosen is not guessed at', (typed, country, reason) => {
  expect(parsePhone(typed, country)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
});

test.each([
  ['Africa/Lagos', 'NG'],
  ['UTC', 'NG'],
  [undefined, 'NG'],
  ['America/Chicago', 'US'],
  ['America/Toronto', 'CA'],
  ['Europe/London', 'GB'],
  ['America/Sao_Paulo', 'ZZ'],
])('a browser in %s starts with %s', (zone, country) => {
  expect(countryOfZone(zone)).toBe(country);
});

test('any mobile number survives its prefix, its spacing and being shown', () => {
  const national = fc.tuple(
    fc.constantFrom('803', '805', '701', '816', '902', '913'),
    fc.stringMatching(/^\d{7}$/),
  );
  const prefix = fc.constantFrom('0', '+234', '234', '+2340', '00234', '+234(0)');
  fc.assert(
    fc.property(national, prefix, fc.constantFrom('', ' ', '-'), ([network, rest], start, gap) => {
      const value = `+234${network}${rest}`;
      expect(parsePhone([start + network, rest.slice(0, 3), rest.slice(3)].join(gap))).toEqual({
        ok: true,
        value,
      });
      expect(parsePhone(formatPhone(value))).toEqual({ ok: true, value });
    }),
  );
});

test('whatever is accepted is in E.164', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.stringMatching(/^[+0-9 ]{7,16}$/)), (typed) => {
      const reading = parsePhone(typed);
      expect(reading.ok ? reading.value : reading.reason).toMatch(
        reading.ok ? /^\+[1-9]\d{5,14}$/ : /^[a-z]/,
      );
    }),
  );
});

test('a WhatsApp link has digits only, and encoded text', () => {
  expect(whatsAppUrl('+2348031234567', 'Flat & BQ?')).toBe(
    'https://wa.me/2348031234567?text=Flat%20%26%20BQ%3F',
  );
});

test.each([
  ['+442079460050', '+44 20 7946 0050'],
  ['+17135550142', '+1 713 555 0142'],
  ['+2348035550101', '+234 803 555 0101'],
  ['+447400123457', '+44 7400 123457'],
  ['+441134960000', '+44 113 496 0000'],
  ['+971501234567', '+971 50 123 4567'],
  ['+233231234567', '+233 23 123 4567'],
  ['+27711234567', '+27 71 123 4567'],
  ['+2203012345', '+220 301 2345'],
  ['ada@example.com', 'ada@example.com'],
  ['', ''],
])('a page spaces "%s"', (number, spaced) => expect(formatPhone(number)).toBe(spaced));

test('every country’s code is set apart whole', () => {
  const codes = getCountries().map((country) => `+${getCountryCallingCode(country)}`);
  expect(codes.map((code) => formatPhone(`${code}512345678`))).toEqual(
    codes.map((code) => `${code} 51 234 5678`),
  );
});
