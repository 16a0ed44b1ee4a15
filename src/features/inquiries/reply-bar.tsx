import { Mail, MessageCircle, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ReplyLinks } from './replies.server.ts';

const WAYS = [
  ['phone', 'Call', Phone],
  ['whatsapp', 'WhatsApp', MessageCircle],
  ['email', 'Email', Mail],
] as const;

/** On a phone it stays at the bottom edge, under the thumb. */
export function ReplyBar({ links }: { links: ReplyLinks }): ReactElement {
  return (
    <nav
      aria-label="Reply"
      data-bottom-bar
      className="z-20 flex gap-2 max-lg:fixed max-lg:inset-x-0 max-lg:bottom-0 max-lg:border-t max-lg:border-line max-lg:bg-white max-lg:p-3"
    >
      {WAYS.filter(([way]) => links[way]).map(([way, label, Icon], index) => (
        <a
          key={way}
          href={links[way] ?? undefined}
          {...(way === 'whatsapp' && { target: '_blank', rel: 'noopener noreferrer' })}
          className={`button whitespace-nowrap max-lg:flex-auto max-lg:px-2 ${index > 0 ? 'outlined' : ''}`}
        >
          <Icon /> {label}
        </a>
      ))}
    </nav>
  );
}
