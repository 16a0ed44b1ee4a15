/** `wanted` if it is an address on this site, so that a link cannot send someone elsewhere. */
export function localPath(wanted: unknown, fallback = '/'): string {
  const base = 'http://local.invalid';
  if (typeof wanted !== 'string' || !wanted.startsWith('/')) return fallback;
  // Older phones lack URL.canParse.
  try {
    const url = new URL(wanted, base);
    return url.origin === base && !url.pathname.startsWith('//') ? url.pathname + url.search : fallback;
  } catch {
    return fallback;
  }
}
