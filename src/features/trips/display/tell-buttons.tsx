import { MessageCircle } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';

interface Props {
  /** The booking's. */
  id: number;
  news?: string;
  url?: string | null;
  label?: string;
  className?: string;
}

/** With scripts, the tap that opens WhatsApp also marks them as told. */
export function TellButtons({ id, news, url, label = 'WhatsApp', className = '' }: Props): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  return (
    <ActionForm
      intent="told"
      recordId={id}
      formRef={form}
      staysOnPage
      className={`flex flex-wrap gap-2 ${className}`}
    >
      <input type="hidden" name="news" value={news} />
      {url && (
        <a
          href={url}
          target="_blank"
          rel="noreferrer"
          onClick={() => form.current?.querySelector('button')?.click()}
          className="button px-3 max-sm:grow"
        >
          <MessageCircle /> {label}
        </a>
      )}
      <SubmitButton busyLabel="Saving..." className="button outlined px-3">
        Mark as told
      </SubmitButton>
    </ActionForm>
  );
}
