import {
  ArrowRightLeft,
  Banknote,
  EllipsisVertical,
  KeyRound,
  ShieldCheck,
  ShieldOff,
  UserCheck,
  UserX,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { ROLE_LABELS } from '../../domain/actor.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../ui/dialog.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { Menu } from '../../ui/menu.tsx';
import { TakerField } from './taker-field.tsx';
import type { Colleague } from './workload.server.ts';
import { workloadInWords, type Taker } from './workload.ts';

interface MemberProps {
  member: Colleague;
  /** The other agents who could take over. */
  takers: Taker[];
}

function MemberDialogs({
  member: { id, name, role, status, workload, hasTwoStep, isConfirmer },
  takers,
}: MemberProps): ReactElement {
  const shared = { recordId: id, staysOnPage: true, busyLabel: 'Saving...' };
  return (
    <>
      {status === 'active' && (
        <>
          <ConfirmDialog
            {...shared}
            id={`role-${id}`}
            intent="role"
            title={role === 'admin' ? 'Make agent' : 'Make administrator'}
            question={
              role === 'admin'
                ? `${name} will manage only their own properties, and their open invitations will stop working.`
                : `${name} will manage every property, every account and the site’s content.`
            }
            confirmLabel="Yes, Change"
            isRoutine={role !== 'admin'}
          >
            <input type="hidden" name="role" value={role === 'admin' ? 'agent' : 'admin'} />
          </ConfirmDialog>
          <ConfirmDialog
            {...shared}
            id={`deactivate-${id}`}
            intent="deactivate"
            title="Deactivate"
            question={`${name} will be signed out and hidden from visitors. You can reactivate them later.`}
            confirmLabel="Deactivate"
          >
            <TakerField workload={workload} takers={takers} isOptional />
          </ConfirmDialog>
        </>
      )}
      {status === 'active' && role === 'agent' && (
        <ConfirmDialog
          {...shared}
          id={`confirmer-${id}`}
          intent="confirmer"
          title="The right to confirm payments"
          question={
            isConfirmer
              ? `${name} will no longer confirm payments, and will see only their own buyers’ sales.`
              : `${name} will confirm, decline and reverse payments, their own included, and allocate plots. This shows them every sale and every buyer’s details.`
          }
          confirmLabel={isConfirmer ? 'Take it away' : 'Give it'}
          isRoutine={!isConfirmer}
        >
          <input type="hidden" name="may_confirm" value={String(!isConfirmer)} />
        </ConfirmDialog>
      )}
      {hasTwoStep && (
        <ConfirmDialog
          {...shared}
          id={`two-step-${id}`}
          intent="reset-two-step"
          title="Turn off two-step sign-in"
          question={`${name} will be signed out, and can then log in with the password alone. Make sure that it is really they who asked.`}
          confirmLabel="Turn off"
        />
      )}
      {workloadInWords(workload) && (
        <ConfirmDialog
          {...shared}
          id={`hand-over-${id}`}
          intent="hand-over"
          title="Hand over"
          question={`Someone else takes the place of ${name}.`}
          confirmLabel="Hand over"
        >
          <TakerField workload={workload} takers={takers} />
        </ConfirmDialog>
      )}
    </>
  );
}

export function TeamMember({
  member,
  takers,
  isYou,
  isLastAdmin,
}: MemberProps & { isYou: boolean; isLastAdmin: boolean }): ReactElement {
  const { id, name, email, role, status, workload, hasTwoStep, isConfirmer } = member;
  const isActive = status === 'active';
  const held = workloadInWords(workload);
  const canChange = isActive && !isLastAdmin;
  const canHandOver = held !== '' && takers.length > 0;
  const canResetTwoStep = hasTwoStep && !isYou;
  return (
    <li className="flex items-start gap-3 py-4">
      <Avatar name={name} src={null} className="size-11" />
      <div className="min-w-0 flex-1">
        <b className="block">{isYou ? `${name} (you)` : name}</b>
        {name !== email && <p className="text-sm text-muted">{email}</p>}
        <p className="mt-1.5 flex flex-wrap items-center gap-2 text-sm text-muted">
          <span className={isActive ? 'badge' : 'badge sale'}>
            {isActive ? ROLE_LABELS[role] : 'Deactivated'}
          </span>
          {held || 'No properties or leads'}
          {isConfirmer && role === 'agent' && ' · Confirms payments'}
          {hasTwoStep && ' · Two-step on'}
        </p>
        {!isActive && (
          <ActionForm intent="reactivate" recordId={id} staysOnPage className="mt-3">
            <SubmitButton busyLabel="Saving..." className="button outlined">
              <UserCheck /> Reactivate
            </SubmitButton>
          </ActionForm>
        )}
      </div>
      {(canChange || canHandOver || canResetTwoStep) && (
        <>
          <Menu label={`Actions for ${name}`} button={<EllipsisVertical />}>
            {canChange && (
              <OpenDialog dialog={`role-${id}`} className="menu-item whitespace-nowrap">
                {role === 'admin' ? <ShieldOff /> : <ShieldCheck />}
                {role === 'admin' ? 'Make agent' : 'Make administrator'}
              </OpenDialog>
            )}
            {isActive && role === 'agent' && (
              <OpenDialog dialog={`confirmer-${id}`} className="menu-item whitespace-nowrap">
                <Banknote /> {isConfirmer ? 'Stop confirming payments' : 'Let them confirm payments'}
              </OpenDialog>
            )}
            {canHandOver && (
              <OpenDialog dialog={`hand-over-${id}`} className="menu-item whitespace-nowrap">
                <ArrowRightLeft /> Hand over
              </OpenDialog>
            )}
            {canResetTwoStep && (
              <OpenDialog dialog={`two-step-${id}`} className="menu-item whitespace-nowrap">
                <KeyRound /> Turn off two-step
              </OpenDialog>
            )}
            {canChange && (
              <OpenDialog dialog={`deactivate-${id}`} className="menu-item text-danger">
                <UserX /> Deactivate
              </OpenDialog>
            )}
          </Menu>
          <MemberDialogs member={member} takers={takers} />
        </>
      )}
    </li>
  );
}
