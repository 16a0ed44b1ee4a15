import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { formatNumber } from '../../lib/text.ts';
import { prefersReducedMotion } from '../../ui/preferences.ts';
import { Spinner } from '../../ui/spinner.tsx';
import { PAGE_SIZE, searchPath, type Query } from '../search/query.ts';
import { CardStrip } from './card-strip.tsx';
import type { Opened } from './kept-view.ts';
import type { MapCard, MapCards } from './map-data.ts';
import { useAnswer } from './use-answer.ts';

interface OpenedCardsProps {
  query: Query;
  opened: Opened;
  /** The page's own, which need no request. */
  known: MapCard[];
  onChange: (opened: Opened) => void;
  onClose: () => void;
}

/** The listings of one marker, or those with no place, in a row along the foot of the map. */
export function OpenedCards({ query, opened, known, onChange, onClose }: OpenedCardsProps): ReactElement {
  const { narrowing, page, id, title } = opened;
  const own = known.filter(({ listing }) => listing.id === id);
  const address = searchPath({ ...query, ...narrowing, page, view: undefined }, '/api/map/cards');
  const answer = useAnswer<MapCards>(own.length > 0 ? undefined : address);
  const { total, cards } = answer.body ?? { total: own.length, cards: own };
  const [before, after] = [(page - 1) * PAGE_SIZE, total - page * PAGE_SIZE];

  const tray = useRef<HTMLElement>(null);
  useEffect(() => tray.current?.focus({ preventScroll: true }), [address]);
  const turn = (to: number): void => onChange({ ...opened, page: to, current: undefined });

  const standIn = answer.hasFailed ? (
    <>
      <p role="alert">These could not be loaded. Check your connection.</p>
      <button type="button" className="button outlined" onClick={answer.retry}>
        Try again
      </button>
    </>
  ) : answer.isAwaited ? (
    <p role="status" className="map-waiting">
      <Spinner /> Loading...
    </p>
  ) : (
    cards.length === 0 && <p role="status">Nothing here is on the market any longer.</p>
  );
  const pages = total > PAGE_SIZE && (
    <>
      <p>{`${formatNumber(before + 1)} to ${formatNumber(before + cards.length)} of ${formatNumber(total)}`}</p>
      <div className="map-turns">
        {page > 1 && (
          <button type="button" className="button outlined" onClick={() => turn(page - 1)}>
            Previous
          </button>
        )}
        {after > 0 && (
          <button type="button" className="button" onClick={() => turn(page + 1)}>
            Next {Math.min(after, PAGE_SIZE)}
          </button>
        )}
      </div>
    </>
  );

  return (
    <section
      ref={tray}
      tabIndex={-1}
      aria-labelledby="opened"
      className="map-tray"
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <header>
        <h2 id="opened">{title}</h2>
        {cards.length > 1 &&
          [-1, 1].map((direction) => (
            <button
              key={direction}
              type="button"
              data-step
              aria-label={direction < 0 ? 'Earlier cards' : 'Later cards'}
              className="icon-button"
              onClick={({ currentTarget }) => slide(currentTarget.closest('section'), direction)}
            >
              {direction < 0 ? <ChevronLeft /> : <ChevronRight />}
            </button>
          ))}
        <button type="button" aria-label="Close these cards" className="icon-button" onClick={onClose}>
          <X />
        </button>
      </header>
      <CardStrip
        key={`${address} ${cards.length}`}
        label={title}
        cards={cards}
        current={opened.current}
        onSwipe={({ listing }) => onChange({ ...opened, current: listing.id })}
      >
        {standIn || pages}
      </CardStrip>
    </section>
  );
}

function slide(tray: HTMLElement | null, direction: number): void {
  const row = tray?.querySelector('ul');
  const left = direction * (row?.firstElementChild?.clientWidth ?? 0);
  row?.scrollBy({ left, behavior: prefersReducedMotion() ? 'instant' : 'smooth' });
}
