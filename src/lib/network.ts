import ipaddr from 'ipaddr.js';

/** What limits count by: an IPv4 address, or the /64 of an IPv6 one, since a subscriber holds all of it. */
export function networkOf(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  // A dual-stack socket reports an IPv4 caller in IPv6 form, which this undoes.
  const ip = ipaddr.process(address);
  if (ip instanceof ipaddr.IPv4) return ip.toString();
  return `${ip.toNormalizedString().split(':', 4).join(':')}::/64`;
}

/** Takes an IPv6 address with or without the brackets that it has in a URL. */
export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, '');
  return host === 'localhost' || (ipaddr.isValid(address) && ipaddr.process(address).range() === 'loopback');
}
