// Numbers are stored in E.164, such as +2348031234567. Reading them is in phone.server.ts.

/** A country code has three digits unless it is one of those named. */
const GROUPS =
  /^(\+(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3}))(\d*)(\d{3})(\d{4})$/;

/**
 * Each country's own grouping is too heavy to send to a browser. Britain gets its own, and the rest end in
 * three digits and four, as in Nigeria and America. Any other text is left as it is.
 */
export function formatPhone(number: string): string {
  return number
    .replace(/^\+44(2\d)(\d{4})(\d{4})$/, '+44 $1 $2 $3')
    .replace(/^\+44(7\d{3})(\d{6})$/, '+44 $1 $2')
    .replace(GROUPS, (_, ...groups: string[]) => groups.slice(0, 4).filter(Boolean).join(' '));
}

/** wa.me takes digits only, country code first. */
export function whatsAppUrl(number: string, text?: string): string {
  return `https://wa.me/${number.replace(/\D/g, '')}${text ? `?text=${encodeURIComponent(text)}` : ''}`;
}
