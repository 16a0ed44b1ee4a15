import { Search } from 'lucide-react';
import { useRef, type KeyboardEvent, type ReactElement } from 'react';
import { Link } from 'react-router';
import { plural } from '../../../../lib/text.ts';
import { Editing } from '../../../../ui/editing.tsx';
import { EnterButton } from '../../../../ui/enter-button.tsx';
import { Checkbox, FieldError, TextArea, TextField } from '../../../../ui/fields.tsx';
import { FormSection } from '../../../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../../../ui/form.tsx';
import type { Editor } from '../choices.server.ts';
import { draftParts, MOST, type Choice } from '../mailing.ts';

function Choices({
  name,
  choices,
  chosen,
}: {
  name: string;
  choices: Choice[];
  chosen: number[];
}): ReactElement {
  return (
    <div>
      <input type="hidden" name={name} value="" />
      <FieldError name={name} />
      {choices.map(({ id, title, detail, thumbnail }) => (
        <Checkbox
          key={id}
          name={name}
          value={String(id)}
          defaultChecked={chosen.includes(id)}
          className="border-t border-line py-3"
          label={
            <>
              {thumbnail && (
                <img
                  src={thumbnail}
                  alt=""
                  loading="lazy"
                  className="h-12 w-16 shrink-0 rounded-lg object-cover"
                />
              )}
              <span className="min-w-0">
                <span className="line-clamp-2 font-semibold">{title}</span>
                <span className="mt-0.5 block text-sm text-muted">{detail}</span>
              </span>
            </>
          }
        />
      ))}
    </div>
  );
}

export function MailingForm({
  editor,
  search,
  back,
}: {
  editor: Editor;
  search: string;
  back: string;
}): ReactElement {
  const { draft, articles, listings, found } = editor;
  const searchButton = useRef<HTMLButtonElement>(null);
  const searchOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    searchButton.current?.click();
  };
  return (
    <ActionForm intent="save" className="grid grid-cols-1 gap-5">
      <Editing parts={draftParts(draft)}>
        <EnterButton />
        <FormSection title="Your words">
          <TextField
            name="subject"
            label="Subject"
            defaultValue={draft.subject}
            hint={`Up to ${MOST.subject} characters. It is also the mail’s headline.`}
          />
          <TextArea
            name="body"
            label="Message"
            rows={8}
            defaultValue={draft.body}
            hint="Leave a blank line between paragraphs. An address that starts with https:// becomes a link."
          />
        </FormSection>
        {articles.length > 0 && (
          <FormSection title="Articles" hint={`Tick up to ${MOST.articles}.`}>
            <Choices name="article_ids" choices={articles} chosen={draft.article_ids} />
          </FormSection>
        )}
        <div id="properties" className="scroll-mt-20">
          <FormSection
            title="Properties"
            hint={`Tick up to ${MOST.listings}. A search keeps what you have written and ticked.`}
          >
            <div className="flex items-start gap-2">
              <TextField
                name="q"
                type="search"
                label="Find a property"
                placeholder="Place, kind or reference"
                defaultValue={search}
                maxLength={200}
                onKeyDown={searchOnEnter}
                hint={
                  search
                    ? `${plural(found, 'property matches', 'properties match')}.`
                    : 'The newest are shown.'
                }
                className="min-w-0 flex-1"
              />
              <button
                ref={searchButton}
                name="then"
                value="find"
                aria-label="Search"
                className="button outlined mt-6.5 px-3"
              >
                <Search />
              </button>
            </div>
            <Choices name="listing_ids" choices={listings} chosen={draft.listing_ids} />
          </FormSection>
        </div>
      </Editing>
      <div className="form-bar">
        <Link to={back} data-cancel className="button outlined">
          Cancel
        </Link>
        <SubmitButton busyLabel="Saving...">Save and preview</SubmitButton>
      </div>
    </ActionForm>
  );
}
