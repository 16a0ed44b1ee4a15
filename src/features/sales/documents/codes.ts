// Check codes and numbers, as they are printed and as people type them back.

/** Crockford's base 32, which has no I, L, O or U. */
export const CODE_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** 75 bits. */
export const CODE_LENGTH = 15;

export function groupCode(letters: string): string {
  return letters.replace(/(.{5})(?=.)/g, '$1-');
}

/** Whatever its case and spacing. Null if it cannot be a code. */
export function readCode(typed: string): string | null {
  const letters = typed
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return letters.length === CODE_LENGTH ? groupCode(letters) : null;
}

const PREFIXES = { receipt: 'R', letter: 'A', payout: 'C' };

/** "R-000012" for a receipt, "A-000003" for an allocation letter, and "C-000001" for a payout of commission. */
export function documentNumber(kind: keyof typeof PREFIXES, number: number, isSample: boolean): string {
  return `${isSample ? 'SAMPLE-' : ''}${PREFIXES[kind]}-${String(number).padStart(6, '0')}`;
}

export const CHECK_PAGE = '/verify';
export const NOT_A_TITLE =
  'This is the firm’s own record. It is not a title to land, and does not prove who owns any.';
