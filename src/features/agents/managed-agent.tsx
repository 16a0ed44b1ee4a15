import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { formatPhone } from '../../domain/phone.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../ui/dialog.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import type { Agent } from './agent.ts';
import { PhoneConfirmation } from './phone-confirmation.tsx';

interface ManagedAgentProps {
  agent: Agent;
  isAdmin: boolean;
  /** What they hold, in words. Empty when that is nothing. */
  workload: string;
  /** Asks who takes that over. */
  takerField: ReactNode;
}

/** One line of the staff's list. The page's route handles the `retire` and `restore` intents. */
export function ManagedAgent({ agent, isAdmin, workload, takerField }: ManagedAgentProps): ReactElement {
  const { id, name } = agent;
  return (
    <li className="panel flex flex-wrap items-center gap-x-4 gap-y-3 p-4">
      <Avatar
        name={name}
        src={agent.photo}
        className={`size-14 text-lg ${agent.retired ? 'grayscale' : ''}`}
      />
      <div className="min-w-0 flex-1 basis-44">
        <h2 className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <Link to={`/agents/${id}`} className="min-w-0 font-bold hover:underline">
            {name}
          </Link>
          {agent.retired && <span className="badge bg-brass-pale">Retired</span>}
          {agent.is_sample && <span className="badge">Sample</span>}
          {agent.has_login && <span className="badge bg-mint">Has a login</span>}
        </h2>
        <p className="flex flex-wrap gap-x-4 text-sm text-muted *:min-w-0 *:empty:hidden">
          <span>{agent.title}</span>
          <span>{formatPhone(agent.phone)}</span>
          <span>{agent.email}</span>
        </p>
        {agent.retired && workload && (
          <p className="flex flex-wrap items-center gap-x-2 text-sm">
            {`Still has ${workload}.`}
            <OpenDialog dialog={`retire-${id}`} className="link inline-flex min-h-11 items-center">
              Hand over<span className="sr-only"> from {name}</span>
            </OpenDialog>
          </p>
        )}
        {agent.retired && agent.editable && !agent.may_bring_back && (
          <p className="text-sm text-muted">Only an administrator can bring this agent back.</p>
        )}
      </div>
      {agent.editable && (
        <div className="grid grid-cols-2 items-end gap-2 max-sm:w-full sm:flex">
          <Link to={`/settings/agents/${id}`} aria-label={`Edit ${name}`} className="button outlined">
            Edit
          </Link>
          {agent.may_bring_back && (
            <ActionForm intent="restore" recordId={id} staysOnPage className="sm:max-w-56">
              <SubmitButton busyLabel="Saving..." className="button outlined w-full px-3">
                Bring back<span className="sr-only"> {name}</span>
              </SubmitButton>
            </ActionForm>
          )}
          {!agent.retired && (
            <OpenDialog
              dialog={`retire-${id}`}
              aria-label={`Retire ${name}`}
              className="button outlined text-danger"
            >
              Retire
            </OpenDialog>
          )}
        </div>
      )}
      <PhoneConfirmation agent={agent} mayConfirm={isAdmin} />
      {agent.editable && (
        <ConfirmDialog
          id={`retire-${id}`}
          {...(agent.retired
            ? {
                title: 'Hand over',
                question: `Someone else takes the place of ${name}.`,
                confirmLabel: 'Hand over',
              }
            : {
                title: 'Retire',
                question: `${name} will leave the public pages, and any properties left with them will show the firm’s numbers.${agent.has_login ? ' They can still sign in.' : ''} You can bring them back later.`,
                confirmLabel: 'Yes, Retire',
              })}
          busyLabel="Saving..."
          intent="retire"
          recordId={id}
          staysOnPage
        >
          {takerField}
        </ConfirmDialog>
      )}
    </li>
  );
}
