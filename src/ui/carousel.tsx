import { Pause, Play } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement, type RefObject } from 'react';
import { prefersReducedMotion, savesData } from './preferences.ts';
import { useHydrated } from './use-hydrated.ts';

const INTERVAL = 3000;

export interface Carousel {
  index: number;
  paused: boolean;
  /** Wraps around at both ends. */
  go: (index: number) => void;
  /** At once, without sliding. */
  jump: (index: number) => void;
  togglePause: () => void;
}

function stepOf(track: HTMLElement): number {
  const [first, second] = [...track.children].map((slide) => slide.getBoundingClientRect().left);
  return (second ?? 0) - (first ?? 0) || track.clientWidth || 1;
}

/** The visitor is using it, or cannot see it. */
function shouldWait(track: HTMLElement): boolean {
  const region = track.closest('[aria-roledescription=carousel]') ?? track;
  const { top, bottom } = track.getBoundingClientRect();
  return (
    document.hidden ||
    bottom < 0 ||
    top > innerHeight ||
    document.querySelector('dialog[open]') !== null ||
    (matchMedia('(hover: hover)').matches && region.matches(':hover')) ||
    region.querySelector(':focus-visible:not([data-pause])') !== null ||
    [...track.querySelectorAll('video')].some((video) => !video.paused)
  );
}

/** Drives a `.track`, which scrolls by touch on its own. */
export function useCarousel(ref: RefObject<HTMLElement | null>, count: number): Carousel {
  const [index, setIndex] = useState(0);
  const [choice, setChoice] = useState<boolean>();
  const [touching, setTouching] = useState(false);
  // Advancing loads pictures that nobody asked for, so it starts paused for those who save data.
  const startsPaused = useHydrated() && (prefersReducedMotion() || savesData());
  const paused = choice ?? startsPaused;

  const go = (wanted: number): void => {
    const [track, next] = [ref.current, (wanted + count) % count];
    const isNear = Math.abs(next - index) === 1 && !prefersReducedMotion();
    track?.scrollTo({ left: next * stepOf(track), behavior: isNear ? 'smooth' : 'instant' });
  };

  useEffect(() => {
    const track = ref.current;
    if (!track) return;
    const listening = new AbortController();
    const options = { passive: true, signal: listening.signal };
    track.addEventListener('scroll', () => setIndex(Math.round(track.scrollLeft / stepOf(track))), options);
    for (const type of ['touchstart', 'touchend', 'touchcancel']) {
      track.addEventListener(type, () => setTouching(type === 'touchstart'), options);
    }
    return () => listening.abort();
  }, [ref]);

  useEffect(() => {
    for (const [position, slide] of [...(ref.current?.children ?? [])].entries()) {
      if (position !== index) slide.querySelector('video')?.pause();
    }
  }, [ref, index]);

  const [moves, setMoves] = useState(0);
  const advance = useEffectEvent(() => ref.current && !shouldWait(ref.current) && go(index + 1));
  useEffect(() => {
    if (paused || touching || count < 2) return;
    const timer = setInterval(advance, INTERVAL);
    return () => clearInterval(timer);
    // A move by hand starts the wait afresh.
  }, [paused, touching, count, moves]);

  return {
    index,
    paused,
    go(wanted) {
      setMoves(moves + 1);
      go(wanted);
    },
    jump: (wanted) => ref.current?.scrollTo({ left: wanted * stepOf(ref.current), behavior: 'instant' }),
    togglePause: () => setChoice(!paused),
  };
}

export function PauseButton({
  carousel,
  className,
}: {
  carousel: Carousel;
  className: string;
}): ReactElement {
  return (
    <button
      type="button"
      data-pause
      aria-label={carousel.paused ? 'Play slideshow' : 'Pause slideshow'}
      onClick={carousel.togglePause}
      className={className}
    >
      {carousel.paused ? <Play className="size-4" /> : <Pause className="size-4" />}
    </button>
  );
}
