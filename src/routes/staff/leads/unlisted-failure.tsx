import type { ReactNode } from 'react';
import { Link, useActionData } from 'react-router';
import { INBOX } from '../../../features/leads/inquiries/inbox/filter.ts';
import { INSPECTIONS } from '../../../features/leads/inspections/inspection.ts';
import type { FormFailure } from '../../../ui/form.tsx';

interface Listed {
  leads: { id: number }[];
  inspections?: { id: number }[];
}

/** Without scripts a refusal comes on a fresh page, whose lists may no longer have the row to show it in. */
export function UnlistedFailure({ leads, inspections = [] }: Listed): ReactNode {
  const posted = useActionData<FormFailure>();
  if (!posted) return null;
  const { intent, error, question, values } = posted;
  const id = typeof values?.id === 'string' ? Number(values.id) : 0;
  const isOfLead = intent === 'followUp';
  // The reply buttons have no place for an error.
  if (intent !== 'reply' && (isOfLead ? leads : inspections).some((row) => row.id === id)) return null;
  return (
    <p role="alert" className="notice failure mb-4">
      {`${error}. `}
      {question && (
        <Link to={isOfLead ? `${INBOX}/${id}` : INSPECTIONS} className="font-bold underline">
          {isOfLead ? 'Open the lead' : 'Open Inspections'}
        </Link>
      )}
    </p>
  );
}
