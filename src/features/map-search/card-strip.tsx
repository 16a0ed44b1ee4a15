import { useEffect, useEffectEvent, useRef, type ReactElement, type ReactNode } from 'react';
import { prefersReducedMotion } from '../../ui/preferences.ts';
import { ListingCard } from '../listings/display/listing-card.tsx';
import type { MapCard } from './map-data.ts';

/** Milliseconds without movement, after which a swipe has ended. */
const SETTLING = 120;
const SIZES = '(min-width: 1024px) 320px, 160px';

interface CardStripProps {
  label: string;
  cards: MapCard[];
  /** The card to keep in the middle, when they stand in a row. */
  current?: number;
  isMarked?: (card: MapCard) => boolean;
  onPoint?: (card: MapCard | undefined) => void;
  onSwipe: (card: MapCard) => void;
  /** After the last card. */
  children?: ReactNode;
}

function distanceFromMiddle(item: Element, strip: Element): number {
  const [inner, outer] = [item.getBoundingClientRect(), strip.getBoundingClientRect()];
  return (inner.left + inner.right - outer.left - outer.right) / 2;
}

/** Cards that the styles set in a row that swipes, or in columns beside a wide map. */
export function CardStrip({
  label,
  cards,
  current,
  isMarked,
  onPoint,
  onSwipe,
  children,
}: CardStripProps): ReactElement {
  const strip = useRef<HTMLUListElement>(null);
  const settling = useRef<number>(undefined);
  const swipedTo = useRef<number>(undefined);
  const hasShown = useRef(false);

  const showCurrent = useEffectEvent(() => {
    const item = strip.current?.children[cards.findIndex(({ listing }) => listing.id === current)];
    const behavior = hasShown.current && !prefersReducedMotion() ? 'smooth' : 'instant';
    hasShown.current = true;
    if (!item || !strip.current || swipedTo.current === current) return;
    swipedTo.current = current;
    strip.current.scrollBy({ left: distanceFromMiddle(item, strip.current), behavior });
  });
  useEffect(() => showCurrent(), [current]);
  useEffect(() => () => clearTimeout(settling.current), []);

  const settle = (): void => {
    const row = strip.current;
    if (!row) return;
    const distances = [...row.children].map((item) => Math.abs(distanceFromMiddle(item, row)));
    const card = cards[distances.indexOf(Math.min(...distances))];
    if (!card || card.listing.id === swipedTo.current) return;
    swipedTo.current = card.listing.id;
    onSwipe(card);
  };

  return (
    <ul
      ref={strip}
      aria-label={label}
      className="map-cards"
      onScroll={() => {
        clearTimeout(settling.current);
        settling.current = window.setTimeout(settle, SETTLING);
      }}
    >
      {cards.map((card) => (
        <li
          key={card.listing.id}
          data-marked={isMarked?.(card) || undefined}
          onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onPoint?.(card)}
          onPointerLeave={() => onPoint?.(undefined)}
          onFocus={() => onPoint?.(card)}
          onBlur={() => onPoint?.(undefined)}
        >
          <ListingCard listing={card.listing} sizes={SIZES} />
          {card.position?.approximate !== false && (
            <p className="map-card-note">
              <span>{card.position ? 'Approximate spot' : 'Not on the map'}</span>
            </p>
          )}
        </li>
      ))}
      {children && <li className="map-cards-end">{children}</li>}
    </ul>
  );
}
