import { ChevronDown, ClipboardPaste } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ComponentProps, type ReactElement } from 'react';
import { useFetcher } from 'react-router';
import { MAX_ADVERT } from '../../../domain/advert/facts.ts';
import { formatNumber, plural } from '../../../lib/text.ts';
import { TextArea } from '../../../ui/fields.tsx';
import type { FormFailure } from '../../../ui/form.tsx';
import { Spinner } from '../../../ui/spinner.tsx';
import { useHydrated } from '../../../ui/use-hydrated.ts';
import type { AdvertReading } from './advert.ts';
import { confirmFilling, fillForm, FILLING, publishLine, undoFilling } from './fill.ts';
import type { AdvertState } from './use-advert.ts';
import { WhatWentWhere } from './what-went-where.tsx';

/** Without scripts it sends the whole form, which comes back changed. */
function StepButton({ step, ...props }: ComponentProps<'button'> & { step: string }): ReactElement {
  return <button type={useHydrated() ? 'button' : 'submit'} name="advert_step" value={step} {...props} />;
}

export function AdvertPanel({ advert: { filling, marks, change } }: { advert: AdvertState }): ReactElement {
  const fetcher = useFetcher<FormFailure>();
  const box = useRef<HTMLTextAreaElement>(null);
  const fill = useRef<HTMLButtonElement>(null);
  const [startsOpen] = useState(filling !== undefined);
  const isBusy = fetcher.state !== 'idle';
  const isScripted = useHydrated();

  const reading = fetcher.data?.values?.reading as AdvertReading | undefined;
  const apply = useEffectEvent((read: AdvertReading) => change((values) => fillForm(values, read)));
  useEffect(() => {
    if (reading) apply(reading);
  }, [reading]);

  const read = (): void => {
    if (!isBusy)
      void fetcher.submit({ intent: 'advert', advert: box.current?.value ?? '' }, { method: 'post' });
  };
  // The pressed button is about to go.
  const finish = (step: typeof undoFilling): void => {
    fill.current?.focus({ preventScroll: true });
    change(step);
  };
  const filled = filling?.filled.length ?? 0;
  const left = marks.keys.length;
  return (
    <details open={startsOpen || undefined} className="panel group/fold p-0">
      <summary className="flex items-center gap-3 rounded-card p-4 sm:px-7 sm:py-5">
        <ClipboardPaste className="shrink-0 text-leaf" />
        <span className="flex-1">
          <span className="subtitle block">Paste an advert</span>
          <span className="hint mt-0.5 block">Fill in this form from a WhatsApp message</span>
        </span>
        <ChevronDown className="transition-transform group-open/fold:rotate-180" />
      </summary>
      <div className="grid grid-cols-1 gap-4 px-4 pb-5 sm:px-7 sm:pb-7">
        {/* Enter in a field presses the form's first submit button, and must still save. */}
        {!isScripted && <button type="submit" hidden />}
        <input type="hidden" name={FILLING} value={filling ? JSON.stringify(filling) : ''} />
        <TextArea
          ref={box}
          name="advert"
          label="Advert"
          rows={7}
          hint={`One property, up to ${formatNumber(MAX_ADVERT)} characters. What you have typed below is kept.`}
        />
        <StepButton
          ref={fill}
          step="fill"
          onClick={read}
          aria-disabled={isBusy || undefined}
          className="button sm:w-fit"
        >
          {isBusy && <Spinner />}
          {isBusy ? 'Reading...' : 'Fill in the form'}
        </StepButton>
        <div role="status" className="empty:sr-only">
          {!isBusy && fetcher.data?.error && <p className="notice failure mb-2">{fetcher.data.error}</p>}
          {filling && (
            <div className="notice">
              <p className="font-bold">
                {filled === 0 ? 'Nothing was filled in.' : `Filled in ${plural(filled, 'field')}. `}
                {filled > 0 && (left > 0 ? `Check the ${left} marked below.` : 'All are checked.')}
              </p>
              {filling.notes.length > 0 && (
                <ul className="mt-2 grid list-disc gap-1 pl-5 break-words">
                  {filling.notes.map((note) => (
                    <li key={note}>{note}</li>
                  ))}
                </ul>
              )}
            </div>
          )}
        </div>
        {filling && (
          <WhatWentWhere
            filling={filling}
            mover={(line, at) => (
              <StepButton
                step={`publish ${at}`}
                onClick={() => finish((values) => publishLine(values, at))}
                aria-label={`Move to description: ${line}`}
                className="link min-h-11 shrink-0"
              >
                Move to description
              </StepButton>
            )}
          />
        )}
        {filled > 0 && (
          <div className="flex flex-wrap gap-3 max-sm:*:flex-auto">
            {left > 0 && (
              <StepButton step="confirm" onClick={() => finish(confirmFilling)} className="button outlined">
                All look right
              </StepButton>
            )}
            <StepButton step="undo" onClick={() => finish(undoFilling)} className="button outlined">
              Undo
            </StepButton>
          </div>
        )}
      </div>
    </details>
  );
}
