import { Mail, MessageCircle, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatPhone, whatsAppUrl } from '../../domain/phone.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { SocialLinks } from '../content/display/social-links.tsx';
import { useSite } from '../content/site-context.ts';
import { reviewsLabel } from './agent-card.tsx';
import type { Agent } from './agent.ts';
import { contactNumbers } from './contact-numbers.ts';

function ContactDetails({ agent }: { agent: Agent }): ReactElement {
  const { brand } = useSite();
  const { call, whatsapp } = contactNumbers(agent.phone, brand);
  return (
    <section
      aria-labelledby="reach"
      className="max-lg:border-t max-lg:border-line max-lg:pt-5 lg:border-l lg:border-line lg:pl-8"
    >
      <h2 id="reach" className="eyebrow">
        Get in touch
      </h2>
      {call && (
        <p className="text-lg font-bold">
          {formatPhone(call)} {!agent.phone && <span className="badge align-middle">Office</span>}
        </p>
      )}
      {agent.email && <p className="text-muted">{agent.email}</p>}
      <div className="mt-4 flex flex-wrap gap-2 *:flex-auto *:px-3">
        {call && (
          <a href={`tel:${call}`} className="button">
            <Phone /> Call
          </a>
        )}
        {whatsapp && (
          <a
            href={whatsAppUrl(whatsapp, `Hello, I found ${agent.name} on the ${brand.name} website.`)}
            className="button outlined"
          >
            <MessageCircle /> WhatsApp
          </a>
        )}
        {agent.email ? (
          <a href={`mailto:${agent.email}`} className="button outlined">
            <Mail /> Email
          </a>
        ) : (
          <Link to="/contact" className="button outlined">
            <Mail /> Send a message
          </Link>
        )}
      </div>
      {Object.values(agent.social_links).some(Boolean) && (
        <ul aria-label="Social links" className="mt-3 flex flex-wrap gap-x-5">
          <SocialLinks links={agent.social_links} className="link flex min-h-11 items-center text-sm" />
        </ul>
      )}
    </section>
  );
}

export function AgentProfile({ agent, reviews }: { agent: Agent; reviews: number }): ReactElement {
  return (
    <div className="panel grid grid-cols-1 gap-x-8 gap-y-5 sm:p-9 lg:grid-cols-[minmax(0,1fr)_24rem]">
      <div>
        <div className="flex items-center gap-4 sm:gap-6">
          <Avatar name={agent.name} src={agent.photo} className="size-20 text-2xl sm:size-32 sm:text-4xl" />
          <div className="min-w-0">
            <h1 className="title">{agent.name}</h1>
            <p className="mt-1 font-semibold text-brass-deep">{agent.title}</p>
            <p className="mt-1 text-sm text-muted">
              {reviewsLabel(reviews)} {agent.is_sample && <span className="badge ml-1">Sample</span>}
            </p>
          </div>
        </div>
        {agent.bio && <p className="mt-5 max-w-[70ch] leading-relaxed whitespace-pre-line">{agent.bio}</p>}
      </div>
      <ContactDetails agent={agent} />
    </div>
  );
}
