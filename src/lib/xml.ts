import { escapeMarkup } from './text.ts';

/** Control characters and halves of a pair, which XML forbids even when escaped. */
const NOT_IN_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export function withoutNonXml(text: string): string {
  return text.replace(NOT_IN_XML, '');
}

/** Any text, made fit for an element. */
export function xmlText(text: string): string {
  return escapeMarkup(withoutNonXml(text));
}

/** Fit for an attribute in double quotes, as well as for an element. */
export function escapeWithQuotes(text: string): string {
  return escapeMarkup(text).replaceAll('"', '&quot;');
}
