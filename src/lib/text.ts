/** Lower-case words without accents or punctuation, so "Abẹ́òkúta" equals "abeokuta". */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Folded with no spaces at all, so "Port Harcourt" equals "portharcourt". */
export function squash(text: string): string {
  return fold(text).replaceAll(' ', '');
}

export function capitalise(text: string): string {
  return text.replace(/(^|[\s-])\p{Ll}/gu, (start) => start.toUpperCase());
}

export function formatNumber(value: number, maximumFractionDigits = 0): string {
  const [whole = '', fraction] = String(Number(value.toFixed(maximumFractionDigits))).split('.');
  return whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function initials(name: string): string {
  const words = name.match(/\p{L}+/gu) ?? [];
  return words
    .slice(0, 2)
    .map((word) => [...word][0]?.toUpperCase())
    .join('');
}
