// The wording of mail about alerts. `site` is the site's public address.
import { formatMoney, formatPrice } from '../../domain/money/money.ts';
import { formatNumber, plural } from '../../lib/text.ts';
import type { Mail } from '../../platform/mail/mail.ts';
import { addressLine } from '../listings/model/address-line.ts';
import { LINK_DAYS, withSearch } from './alert.ts';
import type { News, NewsItem } from './news.ts';
import type { AlertRow } from './tables.ts';

type Letter = Pick<Mail, 'subject' | 'text' | 'unsubscribeUrl'>;

const endUrl = (site: string, token: string): string => `${site}/alerts/end?token=${token}`;

/** It leaves the search out: a stranger may have typed it, for an address that is not theirs. */
export function confirmationLetter(
  site: string,
  firm: string,
  { confirm_token, end_token }: Pick<AlertRow, 'confirm_token' | 'end_token'>,
): Letter {
  return {
    subject: `Confirm your property alert from ${firm}`,
    text: [
      `To hear from ${firm} when a property matches your search, confirm within ${LINK_DAYS} days:`,
      `${site}/alerts/confirm?token=${confirm_token}`,
      'If you did not ask for this, ignore this mail and no alerts will come.',
    ].join('\n\n'),
    unsubscribeUrl: endUrl(site, end_token),
  };
}

function itemLines(site: string, { id, title, area, city, status, price, was, ...terms }: NewsItem): string {
  const amount = (value: number): string => formatMoney(value, terms.currency);
  const from = terms.plots_total === null ? '' : 'From ';
  const cost =
    price === null ? 'Price on request' : `${from}${formatPrice(price, terms.currency, terms.price_basis)}`;
  return [
    `${was === null ? 'New' : 'Reduced'}: ${title}`,
    `${status} in ${addressLine({ area, city })}`,
    was === null ? cost : `${cost} (was ${amount(was)})`,
    `${site}/properties/${id}`,
  ].join('\n');
}

function section(site: string, { alert, items, more }: News): string[] {
  const results = site + withSearch('/properties', alert.search);
  return [
    `Your search: ${alert.label}`,
    ...items.map((item) => itemLines(site, item)),
    ...(more > 0 ? [`And ${formatNumber(more)} more:\n${results}`] : []),
    `Stop this alert:\n${endUrl(site, alert.end_token)}`,
    '----',
  ];
}

/** It goes to the address of the oldest alert that has news. */
export function newsLetter(site: string, firm: string, news: [News, ...News[]]): Letter & { to: string } {
  const [{ alert }] = news;
  const listed = news.flatMap(({ items }) => items).length;
  const count = news.some(({ more }) => more > 0)
    ? `More than ${plural(listed, 'property', 'properties')}`
    : plural(listed, 'property', 'properties');
  const endAll = `${endUrl(site, alert.end_token)}&all=1`;
  return {
    to: alert.email,
    subject: `${count} for you from ${firm}`,
    text: [
      ...news.flatMap((part) => section(site, part)),
      `You asked ${firm} for these alerts. They come at most once a day. Stop all of them:\n${endAll}`,
    ].join('\n\n'),
    unsubscribeUrl: endAll,
  };
}
