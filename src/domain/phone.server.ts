import { parsePhoneNumberFromString as parseWithRanges } from 'libphonenumber-js/max';
import {
  isSupportedCountry,
  parsePhoneNumberFromString,
  type CountryCode,
  type PhoneNumberType,
} from 'libphonenumber-js/min';
import type { Rule } from '../lib/fields.ts';
import { accept, refuse, valueOf, type Reading } from '../lib/reading.ts';
import { ELSEWHERE } from './phone-countries.ts';
import { formatPhone } from './phone.ts';

export type PhoneCountry = CountryCode | typeof ELSEWHERE;

const UNREADABLE =
  'must be a phone number, such as 0803 123 4567; outside Nigeria, start with + and the country code';
const NIGERIAN_MOBILE = /^(234)?0?([789][01]\d{8})$/;
/** Nigeria's long-standing mobile ranges. A number outside them that lacks its 0 is more often American. */
const USUAL_RANGE = /^(?:70|[89][01])/;
const AMERICAN_STYLE = /^(?:\(\d{3}\) ?|\d{3}[.\p{Pd}])\d{3}[ .\p{Pd}]?\d{4}$/u;
const REGIONS = new Intl.DisplayNames('en', { type: 'region' });

export function countryName(country: string): string {
  return country === ELSEWHERE ? 'another country' : (REGIONS.of(country) ?? country);
}

/** "+1 713 555 0142 (United States)", for a number in E.164. */
export function describePhone(number: string): string {
  const parsed = parsePhoneNumberFromString(number);
  if (!parsed?.country) return number;
  return `${formatPhone(number)} (${countryName(parsed.country)})`;
}

/** By the ranges known to be in use. These date, so they settle doubts and do not decide what is valid. */
function kindOf(number: string): PhoneNumberType | undefined {
  return parseWithRanges(number)?.getType();
}

function either(...numbers: string[]): Reading<never> {
  return refuse(`could be ${numbers.map(describePhone).join(' or ')}: start with + and the country code`);
}

function dialledFrom(country: PhoneCountry, digits: string): Reading<string> {
  // 009 is Nigeria's own way to dial abroad, and 00 most other countries'.
  const readings = digits.startsWith('00') ? [digits.replace(/^00/, '+'), digits] : [digits];
  const from = country === ELSEWHERE ? undefined : country;
  const numbers = readings
    .flatMap((reading) => parsePhoneNumberFromString(reading, from) ?? [])
    .filter((number) => number.isValid());
  const [number] = numbers;
  if (!number) {
    if (country === 'NG') return refuse(UNREADABLE);
    const local = from
      ? `be a number of the country chosen (${countryName(from)}), or `
      : 'be a phone number, and ';
    return refuse(`must ${local}start with + and the country code`);
  }
  if (numbers.some((other) => other.number !== number.number))
    return refuse('is unclear: start with + and the country code');
  // A mobile number with a digit lost or doubled would pass as one of the rarer lengths.
  if (
    number.country === 'NG' &&
    /^[789][01]/.test(number.nationalNumber) &&
    !/^[78]00/.test(number.nationalNumber) &&
    number.nationalNumber.length !== 10
  ) {
    return refuse('must have 11 digits, such as 0803 123 4567');
  }
  return accept(number.number);
}

/** Nigeria is what a form says until it is changed, so a number that looks foreign is not taken for Nigerian. */
function readAtHome(text: string, digits: string): Reading<string> {
  const reading = dialledFrom('NG', digits);
  if (!reading.ok || digits.startsWith('234')) return reading;
  if (!NIGERIAN_MOBILE.test(digits) && !kindOf(reading.value))
    return refuse('is not a Nigerian number: start with + and the country code');
  const american = valueOf(dialledFrom('US', digits));
  const looksAmerican = american && (AMERICAN_STYLE.test(text) || !USUAL_RANGE.test(digits));
  return looksAmerican ? either(american, reading.value) : reading;
}

/** Nigerians abroad often give their Nigerian mobile, written as at home. */
function readAbroad(country: PhoneCountry, digits: string): Reading<string> {
  const reading = dialledFrom(country, digits);
  const [, code, mobile] = NIGERIAN_MOBILE.exec(digits) ?? [];
  if (!mobile) return reading;
  const nigerian = `+234${mobile}`;
  if (code) return accept(nigerian);
  // Without its 0, it may as well be a local number with a slip in it.
  if (!digits.startsWith('0')) return reading;
  if (!reading.ok) return accept(nigerian);
  const kind = kindOf(reading.value);
  // Nobody asks to be called back on a premium line, or on a range that is not in use.
  if (!kind || !/MOBILE|FIXED_LINE/.test(kind)) return accept(nigerian);
  return either(reading.value, nigerian);
}

/** Reads one number as people type it into E.164. `country` is for a number that does not name its own. */
export function parsePhone(typed: string, country: PhoneCountry = 'NG'): Reading<string> {
  if (typed.length > 60) return refuse(UNREADABLE);
  // Contact lists wrap numbers in invisible direction marks, and spreadsheets lead with an apostrophe.
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Cf}|^\s*(tel:|')/giu, '')
    .trim();
  if (/^\d(\.\d+)?e\+?\d+$/i.test(text)) {
    return refuse('was shortened by a spreadsheet, and its last digits are lost; type it again');
  }
  const digits = text.replace(/[\s().\p{Pd}]/gu, '');
  if (digits.replace(/\D/g, '').length >= 19) return refuse('must be one phone number');
  if (!/^\+?\d+$/.test(digits)) return refuse(UNREADABLE);
  if (/^(?:\+|00)/.test(digits)) return dialledFrom(country, digits);
  return country === 'NG' ? readAtHome(text, digits) : readAbroad(country, digits);
}

export const phoneNumber: Rule<string> = {
  read: (text) => parsePhone(text),
  doc: {
    maxLength: 60,
    description: 'As people type it; Nigerian unless it starts with +. It is stored in E.164.',
  },
};

export const phoneCountry: Rule<PhoneCountry> = {
  read(text) {
    const code = text.toUpperCase();
    return code === ELSEWHERE || isSupportedCountry(code)
      ? accept(code)
      : refuse('must be a country’s two-letter code, such as NG, US or GB');
  },
  doc: {
    minLength: 2,
    maxLength: 2,
    description: `The country of numbers without + or 00, as an ISO code such as US, or ${ELSEWHERE} if it is unknown.`,
  },
};
