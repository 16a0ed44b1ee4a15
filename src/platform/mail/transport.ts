// From the settings to a connection with the mail server.
import type { Transporter } from 'nodemailer';
import { isLoopback } from '../../lib/network.ts';

/** Reads `Name <address>`, or an address alone. Left to a mail library, `(Nig.)` would be taken for a comment. */
export function readSender(mailFrom: string): { name: string; address: string } {
  const opening = mailFrom.lastIndexOf('<');
  if (opening < 0) return { name: '', address: mailFrom };
  const name = mailFrom.slice(0, opening).trim();
  const quoted = /^"((?:[^"\\]|\\.)*)"$/.exec(name)?.[1];
  return { name: quoted?.replace(/\\(.)/g, '$1') ?? name, address: mailFrom.slice(opening + 1, -1) };
}

function isOnThisMachine({ hostname, searchParams }: URL): boolean {
  // Either of these takes the connection somewhere else than the host.
  if (searchParams.has('service') || searchParams.has('proxy')) return false;
  return isLoopback(hostname.toLowerCase());
}

export function parseSmtpUrl(smtpUrl: string): URL {
  return new URL(smtpUrl.replace('@/', '@localhost/'));
}

/** The caller closes it. A password leaves this machine only over TLS. */
export async function openTransport(smtpUrl: string, patience = 15_000): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  const url = parseSmtpUrl(smtpUrl);
  // Options in the URL win over those beside it, so this one is set there.
  if ((url.username || url.password) && !isOnThisMachine(url)) url.searchParams.set('requireTLS', 'true');
  return createTransport({
    url: url.href,
    dnsTimeout: patience,
    connectionTimeout: patience,
    greetingTimeout: patience,
    socketTimeout: 2 * patience,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}
