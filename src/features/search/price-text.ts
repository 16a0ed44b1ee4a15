/** Whether a price box takes this text: a number, with commas, and perhaps k, m or b after it. */
export function isPriceText(text: string): boolean {
  return /^[₦n#]?(\d[\d, ]*(\.\d*)?\s?[kmb]?)?$/i.test(text) && text.length <= 30;
}

/** Commas in a box that is still being typed in are in no fixed place. */
export function stripCommas(text: string): string {
  return text.replace(/,(?!\d{1,2}\s?[kmb]$)/gi, '').replace(/\.$/, '');
}
