import type { ReactElement } from 'react';

/** A drawing of no real place, which costs no request. It has no water, lest it suggest a waterfront. */
export function MapPlaceholder(): ReactElement {
  return (
    <svg
      viewBox="0 0 800 360"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      className="absolute inset-0 size-full fill-none"
    >
      <path
        d="m478 22 118-14 12 96-118 14ZM118 132l122-16 11 88-122 16ZM628 128l110-14 9 76-110 14Z"
        className="fill-leaf/15"
      />
      <path
        d="M0 52 420 0M0 142 800 42M0 242 800 142M0 332 800 232M380 360l420-52M96 0l45 360M226 0l45 360M346 0l45 360M468 0l45 360M602 0l45 360M724 0l45 360M292 10l12 94M180 220l11 89M420 190l23 170M560 262l12 74"
        className="stroke-white stroke-6"
      />
      <path d="M0 196c190-10 250-110 420-104s230 20 380-70" className="stroke-white stroke-16" />
      <path d="M0 196c190-10 250-110 420-104s230 20 380-70" className="stroke-brass/60 stroke-9" />
    </svg>
  );
}
