import type { ReactElement } from 'react';
import { getSection } from '../../features/content/content.server.ts';
import { registerBuyer } from '../../features/leads/inquiries/referral/register.server.ts';
import { CountryField } from '../../features/leads/inquiries/sending/country-field.tsx';
import { BUYERS_PAGE } from '../../features/realtor-desk/buyers/progress.ts';
import { listOpenEstates } from '../../features/realtor-desk/stock.server.ts';
import { formatDate } from '../../lib/dates.ts';
import { plural } from '../../lib/text.ts';
import { Checkbox, FieldError, SelectField, TextArea, TextField, type Option } from '../../ui/fields.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import { BackLink } from '../staff/back-link.tsx';
import { Heading } from '../staff/heading.tsx';
import type { Route } from './+types/new-buyer';

export const loader = page('realtor', async ({ context: { ctx, actor } }: Route.LoaderArgs) => ({
  estates: await listOpenEstates(ctx, actor),
  days: (await getSection(ctx, 'referrals')).keep_days,
}));

export const action = actions<Route.ActionArgs>('realtor', {
  async register(input, { context: { ctx, actor } }) {
    const until = await registerBuyer(ctx, actor, input);
    return { to: BUYERS_PAGE, toast: `Registered. This buyer is yours until ${formatDate(until)}` };
  },
});

export const clientAction = keepPageOnFault;

export default function NewBuyer({ loaderData: { estates, days } }: Route.ComponentProps): ReactElement {
  return (
    <>
      <BackLink to={BUYERS_PAGE}>Back to your buyers</BackLink>
      <Heading
        title="Register a buyer"
        intro={`If you are the first to bring them, they are yours for ${plural(days, 'day')}. We will get in touch with them.`}
      />
      <ActionForm intent="register" autoComplete="off">
        <div className="panel grid grid-cols-1 gap-4 max-sm:p-4 sm:grid-cols-2">
          <TextField
            name="name"
            label="Buyer’s name"
            autoCapitalize="words"
            className="col-span-full"
            required
          />
          <CountryField />
          <TextField name="phone" label="Phone" type="tel" required />
          <TextField name="email" label="Email (optional)" type="email" />
          {estates.length > 0 && (
            <SelectField
              name="property_id"
              label="Estate"
              options={[['', 'Not decided yet'], ...estates.map(({ id, name }): Option => [id, name])]}
            />
          )}
          <TextArea name="note" label="Note for the office (optional)" rows={3} className="col-span-full" />
          <div className="col-span-full">
            <Checkbox
              name="agreed"
              label="They agreed that I may share these details, and that you may contact them"
            />
            <FieldError name="agreed" />
          </div>
          <SubmitButton busyLabel="Saving..." className="button col-span-full sm:justify-self-start">
            Register buyer
          </SubmitButton>
        </div>
      </ActionForm>
    </>
  );
}
