import type { ReactElement } from 'react';

/** A drawing of no real place, which costs no request. */
export function MapPlaceholder(): ReactElement {
  return (
    <svg
      viewBox="0 0 800 360"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      className="absolute inset-0 size-full fill-none"
    >
      <path d="M0 290c130-50 200 30 340 10s250-90 460-40v100H0Z" className="fill-rent/15" />
      <path
        d="m478 22 118-14 12 96-118 14ZM118 132l122-16 11 88-122 16ZM628 128l110-14 9 76-110 14Z"
        className="fill-leaf/15"
      />
      <path
        d="M0 52 420 0M0 142 800 42M0 242 800 142M96 0l34 268M226 0l36 292M346 0l36 286M468 0l34 264M602 0l30 244M724 0l30 244M292 10l12 94M180 220l7 52M420 190l118-15"
        className="stroke-white stroke-6"
      />
      <path d="M0 196c190-10 250-110 420-104s230 20 380-70" className="stroke-white stroke-16" />
      <path d="M0 196c190-10 250-110 420-104s230 20 380-70" className="stroke-brass/60 stroke-9" />
    </svg>
  );
}
