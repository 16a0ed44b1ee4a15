import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { whatsAppUrl } from '../../../domain/phone.ts';
import { deleteRealtor, hasBroughtAnyone } from '../../../features/realtors/delete.server.ts';
import { updateRealtor } from '../../../features/realtors/edit.server.ts';
import { getRealtor } from '../../../features/realtors/find.server.ts';
import { invitationOf, inviteRealtor, withdrawInvitation } from '../../../features/realtors/login.server.ts';
import { RealtorFields } from '../../../features/realtors/manage/fields.tsx';
import { LoginSection } from '../../../features/realtors/manage/login-section.tsx';
import { EndingSection, SuspendedNotice } from '../../../features/realtors/manage/standing-section.tsx';
import { realtorParts } from '../../../features/realtors/parts.ts';
import { commissionPath } from '../../../features/sales/commission/commission.ts';
import { CommissionSummary } from '../../../features/sales/commission/display/commission-summary.tsx';
import { getCommission } from '../../../features/sales/commission/find.server.ts';
import { formatDate } from '../../../lib/dates.ts';
import { canSendMail } from '../../../platform/mail/settings.ts';
import { Editing } from '../../../ui/editing.tsx';
import { FormSection } from '../../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { LinkToSend } from '../../../ui/link-to-send.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, linkToken, page } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/realtor';

export const loader = page(
  'admin',
  async ({ request, params, context: { ctx, actor } }: Route.LoaderArgs) => {
    const realtor = await getRealtor(ctx, actor, params.realtorId);
    return {
      realtor,
      invitation: await invitationOf(ctx, actor, realtor, linkToken(request)),
      commission: await getCommission(ctx, actor, realtor.id),
      canMail: await canSendMail(ctx),
      mayDelete: !(await hasBroughtAnyone(ctx, realtor.id)),
    };
  },
);

export const action = actions<Route.ActionArgs>('admin', {
  async save(input, { params, context: { ctx, actor } }) {
    await updateRealtor(ctx, actor, params.realtorId, input);
    return { toast: 'Updated successfully' };
  },
  async invite(_, { url, params, context: { ctx, actor } }) {
    const secret = await inviteRealtor(ctx, actor, params.realtorId);
    return { to: `${url.pathname}?token=${secret}`, toast: 'Invitation created' };
  },
  async withdraw(_, { params, context: { ctx, actor } }) {
    await withdrawInvitation(ctx, actor, params.realtorId);
    return { toast: 'Invitation withdrawn' };
  },
  async suspend(_, { params, context: { ctx, actor } }) {
    await updateRealtor(ctx, actor, params.realtorId, { suspended: true });
    return { toast: 'Realtor suspended' };
  },
  async restore(_, { params, context: { ctx, actor } }) {
    await updateRealtor(ctx, actor, params.realtorId, { suspended: false });
    return { toast: 'Realtor restored' };
  },
  async delete(_, { params, context: { ctx, actor } }) {
    await deleteRealtor(ctx, actor, params.realtorId);
    return { to: '/settings/realtors', toast: 'Deleted Successfully' };
  },
});

export const clientAction = keepPageOnFault;

export default function Realtor({ loaderData }: Route.ComponentProps): ReactElement {
  const { realtor } = loaderData;
  const { id, name, code, url, phone, suspended, created_at } = realtor;
  return (
    <>
      <BackLink to="/settings/realtors">Back to realtors</BackLink>
      <Heading title={name} intro={`Code ${code} · since ${formatDate(created_at)}`} />
      <div key={id} className="grid grid-cols-1 gap-5">
        {suspended ? <SuspendedNotice /> : <LoginSection {...loaderData} />}
        <CommissionSummary totals={loaderData.commission}>
          <Link to={commissionPath(id)} className="button outlined justify-self-start px-3 text-sm">
            Commission and payouts
          </Link>
        </CommissionSummary>
        <FormSection title="Details">
          <ActionForm intent="save" staysOnPage autoComplete="off" className="grid grid-cols-1 gap-5">
            <Editing parts={realtorParts(realtor)}>
              <RealtorFields realtor={realtor} />
            </Editing>
            <SubmitButton busyLabel="Saving..." className="button sm:justify-self-start">
              Save
            </SubmitButton>
          </ActionForm>
        </FormSection>
        {!suspended && (
          <FormSection
            title="Their link"
            hint="A new buyer who opens it and gets in touch is credited to them."
          >
            <LinkToSend
              label="Link for buyers"
              url={url}
              whatsApp={whatsAppUrl(
                phone ?? '',
                `Your realtor’s code is ${code}. Give buyers this link: ${url}`,
              )}
            />
          </FormSection>
        )}
        <EndingSection realtor={realtor} mayDelete={loaderData.mayDelete} />
      </div>
    </>
  );
}
