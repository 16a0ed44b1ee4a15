import { useState, type ReactElement, type ReactNode } from 'react';
import { plotLabel } from '../../../domain/ledger/plot-names.ts';
import { EnterButton } from '../../../ui/enter-button.tsx';
import { FieldError, SelectField, TextField, useInitial } from '../../../ui/fields.tsx';
import { ActionForm, SubmitButton, useSubmitted } from '../../../ui/form.tsx';
import { PLOT_STATES, type Estate, type Plot } from '../estate.ts';
import { byBlock } from '../plot-parts.ts';
import { plotChanges, REMOVAL } from './plot-changes.ts';

function Tick({ plot, hasSizes }: { plot: Plot; hasSizes: boolean }): ReactElement {
  const sent = [useSubmitted('plot_ids').value].flat();
  const isTaken = plot.state !== 'available' && plot.state !== 'not_for_sale';
  const marks = [
    plot.state !== 'available' && PLOT_STATES[plot.state],
    hasSizes && plot.size,
    ...plot.premiums,
  ].filter(Boolean);
  return (
    <label className="flex min-h-12 min-w-0 flex-col rounded-lg border border-line bg-white p-1.5 has-checked:border-forest has-checked:bg-mint has-disabled:bg-sand">
      <span className="flex items-center gap-1.5 font-bold">
        <input
          type="checkbox"
          name="plot_ids"
          value={plot.id}
          aria-label={[plotLabel(plot), ...marks].join(', ')}
          defaultChecked={sent.includes(String(plot.id))}
          disabled={isTaken}
          className="size-4 shrink-0 accent-forest"
        />
        {plot.number}
      </span>
      {marks.map((mark, at) => (
        <span
          key={at}
          className={`line-clamp-2 text-[0.6875rem] leading-3.5 ${mark === plot.size ? 'text-muted' : 'font-bold text-brass-deep'}`}
        >
          {mark}
        </span>
      ))}
    </label>
  );
}

function ChangeBar({ estate }: { estate: Estate }): ReactElement {
  const [change, setChange] = useState(useInitial('change'));
  const isRemoval = change === REMOVAL;
  return (
    <div className="form-bar items-end bg-white py-2">
      <SelectField
        name="change"
        label="With those plots"
        options={[['', 'Choose'], ...plotChanges(estate).map(({ value, label }) => [value, label] as const)]}
        value={change}
        onChange={({ target }) => setChange(target.value)}
        className="min-w-0 flex-1"
      />
      {isRemoval && <EnterButton doesNothing />}
      <SubmitButton busyLabel="Saving..." className={isRemoval ? 'button danger' : 'button'}>
        {isRemoval ? 'Remove' : 'Apply'}
      </SubmitButton>
    </div>
  );
}

interface ChangePlotsFormProps {
  estate: Estate;
  /** Those that can be ticked. Typed ranges reach the whole estate. */
  plots: Plot[];
  /** The way to the estate's other plots. */
  children: ReactNode;
}

export function ChangePlotsForm({ estate, plots, children }: ChangePlotsFormProps): ReactElement {
  const [round, setRound] = useState(0);
  return (
    <ActionForm intent="change" staysOnPage onSuccess={() => setRound(round + 1)}>
      <div key={round} className="flex flex-col gap-4">
        <div className="grid grid-cols-2 gap-3">
          <TextField name="blocks" label="In blocks" hint="Blank is every block." autoComplete="off" />
          <TextField name="numbers" label="Numbers" hint="Such as 1, 20. Blank is all." autoComplete="off" />
        </div>
        <p className="font-semibold">Or tick them</p>
        {children}
        <FieldError name="plot_ids" />
        {byBlock(plots).map(([block, own]) => (
          <fieldset key={block} data-no-draft className="min-w-0">
            <legend className="mb-2 font-bold">{block ? `Block ${block}` : 'Plots'}</legend>
            <div className="grid grid-cols-[repeat(auto-fill,minmax(max(4.25rem,9%),1fr))] gap-1.5">
              {own.map((plot) => (
                <Tick key={plot.id} plot={plot} hasSizes={estate.sizes.length > 1} />
              ))}
            </div>
          </fieldset>
        ))}
        <ChangeBar estate={estate} />
      </div>
    </ActionForm>
  );
}
