import { BadgeCheck, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { AccountCheck } from './bank-account.ts';

export function CheckAnswer({
  check: { number, matches },
  hasAccounts,
}: {
  check: AccountCheck;
  hasAccounts: boolean;
}): ReactElement {
  if (matches.length > 0) {
    return (
      <div className="mt-5 rounded-xl bg-mint p-4">
        <h3 className="flex gap-2 text-lg font-bold text-forest">
          <BadgeCheck className="mt-0.5 size-6" /> {`Yes, ${number} is ours`}
        </h3>
        {matches.map(({ id, bank, name, note }) => (
          <p key={id} className="mt-1">
            At <b>{bank}</b>, in the name of <b>{name}</b>. {note}
          </p>
        ))}
        <p className="mt-2">
          The same number at another bank can be someone else’s. Pay only if your bank shows this bank and
          this name.
        </p>
      </div>
    );
  }
  return (
    <div className="mt-5 rounded-xl bg-danger-pale p-4">
      <h3 className="flex gap-2 text-lg font-bold text-danger">
        <TriangleAlert className="mt-0.5 size-6" />{' '}
        {hasAccounts ? `No, ${number} is not ours` : `We cannot confirm ${number}`}
      </h3>
      <p className="mt-1 mb-4">
        {hasAccounts
          ? 'Do not pay into it. Check the digits, and tell us who gave it to you.'
          : 'No account is listed here yet. Do not pay until our office has confirmed it.'}
      </p>
      <Link to="/contact" className="button">
        Contact Us
      </Link>
    </div>
  );
}
