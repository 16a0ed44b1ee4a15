import type { ReactElement } from 'react';
import { formatKobo } from '../../../../domain/ledger/kobo.ts';
import { plural } from '../../../../lib/text.ts';
import type { CommissionBook } from '../commission.ts';

const SALES_NAMED = 5;

/** Why the totals are what they are. */
export function CommissionNotes({ totals, takenBack, taxPercent, realtor }: CommissionBook): ReactElement {
  const isOwedBack = totals.owed_kobo < 0;
  const unnamed = takenBack.length - SALES_NAMED;
  return (
    <>
      {(isOwedBack || takenBack.length > 0) && (
        <div className={`notice grid gap-1.5 ${isOwedBack ? 'failure' : ''}`}>
          {isOwedBack && (
            <p>More was paid out than is now earned. New commission goes to clear this first.</p>
          )}
          {takenBack.length > 0 && (
            <>
              <p>Taken back since the last payout, before tax:</p>
              <ul className="list-disc pl-5">
                {takenBack.slice(0, SALES_NAMED).map(({ reference, amount_kobo, hasMoved }) => (
                  <li key={reference}>
                    {`${formatKobo(amount_kobo)} on `}
                    <span className="whitespace-nowrap">{reference}</span>
                    {hasMoved && ', whose realtor was changed'}
                  </li>
                ))}
                {unnamed > 0 && <li>{`More on ${plural(unnamed, 'other sale')}`}</li>}
              </ul>
            </>
          )}
        </div>
      )}
      {taxPercent > 0 && (
        <p className="text-sm text-muted">
          {`Tax of ${taxPercent}% is withheld from each future payout.`}
          {!realtor.hasTaxId && ` With a tax ID it would be ${taxPercent / 2}%.`}
        </p>
      )}
    </>
  );
}
