import type { ReactElement } from 'react';
import { formatDate } from '../../../lib/dates.ts';
import type { BuyerProgress, Purchase } from './progress.ts';

function PurchaseLine({ purchase }: { purchase: Purchase }): ReactElement {
  const { estate, plots, state, percent_paid, is_late } = purchase;
  const colours = percent_paid === null ? 'text-muted' : 'bg-mint text-forest';
  return (
    <li className="py-3">
      <p className="flex items-start justify-between gap-3">
        <b className="min-w-0 font-semibold">{estate}</b>
        <span className={`badge shrink-0 ${colours}`}>{state}</span>
      </p>
      <p className="text-sm text-muted">{plots.join('; ')}</p>
      {percent_paid !== null && (
        <>
          <svg aria-hidden className="mt-2 h-2 w-full rounded-full bg-mint">
            <rect width={`${percent_paid}%`} height="100%" className="fill-forest" />
          </svg>
          <p className="mt-1 flex justify-between gap-3 text-sm">
            {`${percent_paid}% paid`}
            {is_late && <b className="font-semibold text-danger">A payment is late</b>}
            {!is_late && percent_paid < 100 && <span className="text-muted">Nothing is late</span>}
          </p>
        </>
      )}
    </li>
  );
}

export function BuyerCard({ buyer }: { buyer: BuyerProgress }): ReactElement {
  const { name, phone_ending, kept_until, has_ended, interests, purchases } = buyer;
  const facts = [
    phone_ending && `Phone ending ${phone_ending}`,
    kept_until && `${has_ended ? 'Your time ended on' : 'Yours until'} ${formatDate(kept_until)}`,
  ];
  return (
    <article className="panel px-4 pt-4 pb-1 sm:px-6">
      <h2 className="line-clamp-2 text-lg font-bold">{name}</h2>
      <p className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</p>
      {has_ended && purchases.length > 0 && (
        <p className="text-sm text-muted">A sale already made stays yours.</p>
      )}
      <ul className="mt-3 divide-y divide-line border-t border-line">
        {purchases.map((purchase, index) => (
          <PurchaseLine key={index} purchase={purchase} />
        ))}
        {interests.map(({ property, stage, inspection, trip }, index) => (
          <li key={index} className="py-3">
            <p className="font-semibold">{stage}</p>
            {property && <p className="text-sm text-muted">{property}</p>}
            {inspection && <p className="text-sm">{inspection}</p>}
            {trip && <p className="text-sm">{trip}</p>}
          </li>
        ))}
      </ul>
    </article>
  );
}
