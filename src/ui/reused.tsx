import { createContext, createElement, use, type ReactElement, type ReactNode } from 'react';

/** One rendering's use of the HTML that earlier ones left. See routes/reuse.server.ts. */
export interface Reuse {
  /** Numbers the part, and says whether its HTML is known. */
  enter: (id: string, figures?: string[]) => { number: number; isKnown: boolean };
}

/** Null in the browser, and for a signed-in user. */
export const ReuseContext = createContext<Reuse | null>(null);
export const [START_TAG, END_TAG] = ['u-start', 'u-end'];
/** Stands for a figure. */
export const GAP = '\uFFFC';

type ReusedProps = { id: string } & (
  | { figures?: never; children: ReactNode }
  /** Numbers that differ from page to page, each shown once and in order, among words that no user typed. */
  | { figures: string[]; children: (figures: string[]) => ReactNode }
);

/**
 * Elements that the server renders once, and then copies into other visitors' pages. `id` must name
 * everything that they show, apart from what a new revision would change. They may not be nested, or hold
 * anything that React moves to the head. With `useId` inside, they must always stand in the same place.
 */
export function Reused({ id, figures, children }: ReusedProps): ReactElement {
  const part = use(ReuseContext)?.enter(id, figures);
  // Always three children, since the browser must build the same tree to arrive at the same ids.
  return (
    <>
      {part && createElement(START_TAG, null, part.number)}
      {!part?.isKnown && (figures ? children(part ? figures.map(() => GAP) : figures) : children)}
      {part && !part.isKnown && createElement(END_TAG)}
    </>
  );
}
