import { createContext, use, type ReactNode } from 'react';
import { useHydrated } from './use-hydrated.ts';

/** Fields that were filled in for the user, who has yet to check them. */
export interface Marks {
  text: string;
  /** Names of fields, and `name=value` for a checkbox. */
  keys: string[];
  confirm: (key: string) => void;
}

export const MarksContext = createContext<Marks | undefined>(undefined);

/** The marks, if this field is among them. */
export function useMark(key: string): Marks | undefined {
  const marks = use(MarksContext);
  return marks?.keys.includes(key) ? marks : undefined;
}

export function FieldMark({ name, label, id }: { name: string; label: string; id: string }): ReactNode {
  const mark = useMark(name);
  const isScripted = useHydrated();
  if (!mark) return null;
  return (
    <div data-mark className="-mb-2 flex flex-wrap items-center justify-between gap-x-3 text-xs">
      <span id={id} className="pt-1 font-semibold text-brass-deep">
        {mark.text}
      </span>
      {isScripted && (
        <button
          type="button"
          className="link min-h-11 text-sm"
          onClick={({ currentTarget }) => {
            // This button is about to go. Focus on a text box would raise a phone's keyboard.
            const field = currentTarget.parentElement?.parentElement;
            field?.setAttribute('tabindex', '-1');
            field?.focus({ preventScroll: true });
            mark.confirm(name);
          }}
        >
          Looks right<span className="sr-only">: {label}</span>
        </button>
      )}
    </div>
  );
}
