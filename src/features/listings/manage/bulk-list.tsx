import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { formatDate } from '../../../lib/dates.ts';
import { EnterButton } from '../../../ui/enter-button.tsx';
import { Checkbox, Options } from '../../../ui/fields.tsx';
import { ActionForm, useFormState } from '../../../ui/form.tsx';
import { ListingCard } from '../display/listing-card.tsx';
import type { Doubt } from '../model/doubts.ts';
import type { Listing, ListingSummary } from '../model/listing.ts';
import { DoubtNotice } from './doubt-notice.tsx';
import { ListingMenu } from './listing-menu.tsx';

type ManagedListing = ListingSummary &
  Pick<Listing, 'reference' | 'agent_name' | 'confirmed_at'> & {
    isEstate: boolean;
    doubts: Doubt[];
    /** What visitors would miss if it were published now. */
    lack: string | null;
  };

// Cards hold forms of their own, so the boxes join this one by its id.
const FORM = 'bulk';

function boxesIn(list: HTMLElement | null): HTMLInputElement[] {
  return [...(list?.querySelectorAll<HTMLInputElement>('input[name=ids]') ?? [])];
}

interface Agent {
  id: number;
  name: string;
}

function Controls({ selected, agents }: { selected: number; agents: Agent[] }): ReactElement {
  const { busy, errors } = useFormState();
  const button = { name: 'change', 'aria-disabled': busy || undefined };
  const problem = Object.values(errors)[0];
  return (
    <>
      {problem && <p className="field-error mt-0 w-full">{problem}</p>}
      <p aria-live="polite" className="mr-auto text-sm font-bold">
        {busy ? 'Saving...' : selected > 0 ? `${selected} selected` : 'Selected'}
      </p>
      <EnterButton doesNothing />
      <button {...button} value="publish" className="button px-3 sm:px-5">
        Publish
      </button>
      <button {...button} value="withdraw" className="button outlined px-3 sm:px-5">
        Withdraw
      </button>
      <div className="flex gap-2 max-sm:w-full sm:ml-3">
        <select
          name="agent_id"
          aria-label="Agent to assign"
          aria-invalid={errors.agent_id ? true : undefined}
          className="input sm:w-48"
        >
          <option value="">Choose an agent</option>
          <Options options={agents.map(({ id, name }) => [String(id), name])} />
        </select>
        <button {...button} value="assign" className="button outlined shrink-0 px-3 sm:px-5">
          Assign
        </button>
      </div>
    </>
  );
}

interface BulkListProps {
  listings: ManagedListing[];
  agents: Agent[];
  /** Shares the bottom edge with the bar. */
  notice: ReactNode;
}

/** Cards with tick boxes. The boxes hold the selection, so that ticks made before scripts arrive count. */
export function BulkList({ listings, agents, notice }: BulkListProps): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const all = useRef<HTMLInputElement>(null);
  const [selected, setSelected] = useState(0);
  const [isAnyBareTicked, setAnyBareTicked] = useState(false);
  const count = (): void => {
    const boxes = boxesIn(list.current);
    const ticked = boxes.filter((box) => box.checked).length;
    setSelected(ticked);
    setAnyBareTicked(boxes.some((box) => box.checked && box.dataset.bare));
    if (!all.current) return;
    all.current.checked = ticked > 0 && ticked === boxes.length;
    all.current.indeterminate = ticked > 0 && ticked < boxes.length;
  };
  const tickAll = (checked: boolean): void => {
    for (const box of boxesIn(list.current)) box.checked = checked;
    count();
  };
  useEffect(count, [listings]);

  return (
    <div ref={list}>
      {listings.length > 0 && (
        <label className="check mb-1 w-fit px-4 text-sm font-semibold">
          <input
            ref={all}
            type="checkbox"
            form={FORM}
            name="page_ids"
            value={listings.map(({ id }) => id).join()}
            onChange={({ target }) => tickAll(target.checked)}
          />
          Select all on this page
        </label>
      )}
      <div className="grid grid-cols-1 gap-4">
        {listings.map((listing) => (
          <div key={listing.id} className="relative rounded-card bg-sand">
            <ListingCard listing={listing} menu={<ListingMenu listing={listing} />} />
            <DoubtNotice doubts={listing.doubts} className="mx-2 mt-2" />
            <label className="check px-4 text-sm">
              <input
                type="checkbox"
                form={FORM}
                name="ids"
                value={listing.id}
                data-bare={listing.lack}
                onChange={count}
              />
              <span className="sr-only">Select</span>
              <b className="whitespace-nowrap">{listing.reference}</b>
              <span className="truncate text-muted">{listing.agent_name ?? 'No agent'}</span>
              {listing.confirmed_at && (
                <span className="ml-auto whitespace-nowrap text-muted max-sm:hidden">
                  {`Confirmed ${formatDate(listing.confirmed_at)}`}
                </span>
              )}
            </label>
          </div>
        ))}
      </div>
      <div className="sticky bottom-[calc(var(--tab-bar,0px)+0.5rem)] z-10 mt-4 grid grid-cols-1 gap-2">
        {notice}
        <ActionForm
          id={FORM}
          intent="bulk"
          staysOnPage
          resets
          onSuccess={() => tickAll(false)}
          className={`flex-wrap items-center gap-2 rounded-card border border-line bg-white p-3 shadow-float sm:px-5 ${
            selected > 0 ? 'flex' : listings.length > 0 ? 'hidden noscript:flex' : 'hidden'
          }`}
        >
          {listings.some(({ lack }) => lack) && (
            <div className={`w-full text-sm ${isAnyBareTicked ? '' : 'hidden noscript:block'}`}>
              <Checkbox name="allow_incomplete" label="Also publish those with no photo or description" />
            </div>
          )}
          <Controls selected={selected} agents={agents} />
        </ActionForm>
      </div>
    </div>
  );
}
