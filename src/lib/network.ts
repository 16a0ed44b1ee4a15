/** What limits count by: an IPv4 address, or the /64 of an IPv6 one, since a subscriber holds all of it. */
export function networkOf(address: string): string {
  const url = `http://[${address.replace(/%.*/, '')}]`;
  if (!URL.canParse(url)) return address;
  const [head = [], tail = []] = new URL(url).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  if (groups.slice(0, 6).join(':') !== '0:0:0:0:0:ffff') return `${groups.slice(0, 4).join(':')}::/64`;
  // An IPv4 caller, as a dual-stack socket reports it.
  const halves = groups.slice(6).map((group) => parseInt(group, 16));
  return halves.flatMap((half) => [half >> 8, half & 255]).join('.');
}
