import { decentCode } from '../../lib/decent-code.ts';

// A realtor's code is read aloud and typed on phones. So it has no look-alikes, and no vowel to spell a word with.
const LETTERS = 'CDFHJKMNPRTVWXY';
const SIGNS = `${LETTERS}34679`;
const LENGTH = 6;

function randomCode(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(LENGTH)), (number, place) => {
    const signs = place === 0 ? LETTERS : SIGNS;
    return signs[number % signs.length];
  }).join('');
}

/** One of over 40 million. It starts with a letter, so it is never taken for a phone number. */
export function newCode(): string {
  return decentCode(randomCode);
}

/** The code as it is stored, whatever its case, spaces or dashes. Null for what cannot be one. */
export function readCode(typed: string): string | null {
  const code = typed.replace(/[\s-]/g, '').toUpperCase();
  return /^[A-Z][A-Z\d]{5}$/.test(code) ? code : null;
}

/** A public page's address, by which a visitor becomes this realtor's. */
export function referralUrl(origin: string, code: string, path = '/'): string {
  return `${origin}${path}?ref=${code}`;
}
