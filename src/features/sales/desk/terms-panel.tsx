import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { planName } from '../../../domain/ledger/schedule.ts';
import { formatDate } from '../../../lib/dates.ts';
import { Editing } from '../../../ui/editing.tsx';
import { Fact } from '../../../ui/fact.tsx';
import { SelectField } from '../../../ui/fields.tsx';
import { FormFold } from '../../../ui/form-fold.tsx';
import { FormSection } from '../../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { estatePath } from '../../estates/manage/paths.ts';
import { agentOptions } from '../../leads/inquiries/follow-up/assign-form.tsx';
import { agentPart } from '../../leads/inquiries/follow-up/lead-parts.ts';
import { INBOX } from '../../leads/inquiries/inbox/filter.ts';
import { commissionPath } from '../commission/commission.ts';
import { ChangeRealtorForm } from '../commission/display/realtor-fields.tsx';
import { documentNumber } from '../documents/codes.ts';
import { NEW_SALE } from '../paths.ts';
import { soldPlotLabel } from '../sale.ts';
import { AllocationForm } from './allocation-form.tsx';
import type { Desk } from './desk.server.ts';

interface AgentFormProps {
  id: number | null;
  name: string | undefined;
  agents: { id: number; name: string }[];
}

function AgentForm({ id, name = '', agents }: AgentFormProps): ReactElement {
  // Its agent may have retired since.
  const isListed = id === null || agents.some((agent) => agent.id === id);
  return (
    <ActionForm intent="assign" staysOnPage>
      <Editing parts={agentPart(id, name || null)}>
        <FormFold label="Change the agent">
          <SelectField
            name="agent_id"
            label="Agent"
            options={agentOptions(isListed ? agents : [{ id, name }, ...agents])}
            defaultValue={id}
            hint="The former agent stops seeing this sale. If they should not keep the buyer’s link, replace it."
            className="col-span-full"
          />
          <SubmitButton busyLabel="Saving..." className="button col-span-full sm:justify-self-start">
            Assign
          </SubmitButton>
        </FormFold>
      </Editing>
    </ActionForm>
  );
}

export function TermsPanel({ sale, agentName, realtorName, leadId, allocation, admin }: Desk): ReactElement {
  const { id, plots, letter, discount_kobo, realtor_id } = sale;
  const earning = admin?.earning;
  return (
    <FormSection title="The sale">
      <dl className="grid grid-cols-1 gap-3">
        <Fact label={plots.length > 0 ? 'Estate' : 'Property'}>
          <Link
            to={plots.length > 0 ? estatePath(sale.property_id) : `/properties/${sale.property_id}`}
            className="link"
          >
            {sale.estate}
          </Link>
        </Fact>
        <Fact label={plots.length > 1 ? 'Plots' : 'Plot'}>
          {plots.length > 0 &&
            plots.map((plot, at) => <p key={at}>{[soldPlotLabel(plot), ...plot.premiums].join(' · ')}</p>)}
        </Fact>
        <Fact label="Plan">{`${planName(sale.months)}, from ${formatDate(sale.starts_on)}`}</Fact>
        <Fact label="Discount">{discount_kobo > 0 && formatKobo(discount_kobo)}</Fact>
        <Fact label="Agent">{agentName ?? 'Unassigned'}</Fact>
        <Fact label="Realtor">{realtorName}</Fact>
        {earning && (
          <Fact label="Commission earned">
            {`${formatKobo(earning.earned_kobo)}, at ${earning.commission_percent}%`}
            {earning.note && <p className="text-sm font-normal text-muted">{earning.note}</p>}
          </Fact>
        )}
      </dl>
      <div className="flex flex-wrap gap-2 *:px-3 *:text-sm">
        {letter && (
          <a href={`/api/sales/${id}/letter.pdf`} className="button outlined">
            <FileText className="size-4" />
            {`Letter ${documentNumber('letter', letter.number, sale.is_sample)}${sale.state === 'cancelled' ? ' (void)' : ''}`}
          </a>
        )}
        {leadId && (
          <Link to={`${INBOX}/${leadId}`} className="button outlined">
            The lead
          </Link>
        )}
        {admin && realtor_id && (
          <Link to={commissionPath(realtor_id)} className="button outlined">
            Commission
          </Link>
        )}
        <Link to={`${NEW_SALE}?buyer=${sale.buyer.id}`} className="button outlined">
          Sell them another
        </Link>
      </div>
      {(allocation ?? admin) && (
        <div className="-my-2">
          {allocation && <AllocationForm sale={sale} free={allocation} />}
          {admin && <AgentForm id={sale.agent_id} name={agentName} agents={admin.agents} />}
          {admin && admin.realtors.length > 0 && sale.state !== 'cancelled' && (
            <ChangeRealtorForm id={realtor_id} realtors={admin.realtors} />
          )}
        </div>
      )}
    </FormSection>
  );
}
