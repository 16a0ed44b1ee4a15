import { MessageCircle } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { CopyButton } from './copy-button.tsx';
import { TextField } from './fields.tsx';

interface LinkToSendProps {
  label: string;
  url: string;
  /** The wa.me address of a message that has the link. */
  whatsApp: string | null;
  /** More buttons. */
  children?: ReactNode;
}

export function LinkToSend({ label, url, whatsApp, children }: LinkToSendProps): ReactElement {
  return (
    <>
      <TextField name="link" label={label} value={url} readOnly />
      <div className="grid gap-3 sm:flex sm:flex-wrap">
        {whatsApp && (
          <a href={whatsApp} target="_blank" rel="noreferrer" className="button">
            <MessageCircle /> Send by WhatsApp
          </a>
        )}
        <CopyButton text={url}>Copy link</CopyButton>
        {children}
      </div>
    </>
  );
}
