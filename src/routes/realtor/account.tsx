import { LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatPhone } from '../../domain/phone.ts';
import { changePassword } from '../../features/accounts/own-account.server.ts';
import { ChangePassword } from '../../features/accounts/passwords/change-password.tsx';
import { getOwnRecord } from '../../features/realtors/own.server.ts';
import { OpenDialog } from '../../ui/dialog.tsx';
import { Fact } from '../../ui/fact.tsx';
import { FormSection } from '../../ui/form-section.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import { Heading } from '../staff/heading.tsx';
import type { Route } from './+types/account';

export const loader = page('realtor', async ({ context: { ctx, actor } }: Route.LoaderArgs) => {
  const realtor = await getOwnRecord(ctx, actor);
  return { ...realtor, phone: realtor.phone && formatPhone(realtor.phone) };
});

export const action = actions<Route.ActionArgs>('realtor', {
  async password(input, { context }) {
    await changePassword(context.ctx, context.actor, context, { confirmPassword: '', ...input });
    return { toast: 'Updated successfully' };
  },
});

export const clientAction = keepPageOnFault;

export default function RealtorAccount({ loaderData: realtor }: Route.ComponentProps): ReactElement {
  const details = {
    Name: realtor.name,
    Phone: realtor.phone || 'None, so buyers cannot check your number',
    Email: realtor.email,
    'Commission on new sales': `${realtor.commission_percent}%`,
    'Tax ID': realtor.tax_id ?? 'None',
  };
  return (
    <>
      <Heading title="Your account">
        <OpenDialog dialog="logout" className="button outlined px-3 text-danger">
          <LogOut /> Sign Out
        </OpenDialog>
      </Heading>
      <div className="grid grid-cols-1 gap-5">
        <FormSection title="Your details" hint="Ask the office to change any of these.">
          <dl className="grid grid-cols-1 gap-3 sm:grid-cols-2">
            {Object.entries(details).map(([label, value]) => (
              <Fact key={label} label={label}>
                {value}
              </Fact>
            ))}
          </dl>
        </FormSection>
        <ChangePassword />
      </div>
    </>
  );
}
