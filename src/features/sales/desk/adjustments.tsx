import type { ReactElement, ReactNode } from 'react';
import { useActionData } from 'react-router';
import { mostToWriteOff, type FeeLine } from '../../../domain/ledger/account.ts';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { planName } from '../../../domain/ledger/schedule.ts';
import { formatDate } from '../../../lib/dates.ts';
import { SelectField, TextField, type Option } from '../../../ui/fields.tsx';
import { FoldedSection } from '../../../ui/form-section.tsx';
import type { Sale } from '../sale.ts';
import type { Proposals } from './desk.server.ts';
import { ReasonedForm } from './reasoned-form.tsx';

interface AmountProps {
  name?: string;
  label?: string;
  proposed?: number;
  hint?: string;
}

function Amount({ name = 'amount', label = 'Amount', proposed, hint }: AmountProps): ReactElement {
  const initial = proposed ? formatKobo(proposed).slice(1) : '';
  // Keyed, so that it follows a new proposal.
  return (
    <TextField
      key={initial}
      name={name}
      label={`${label} (₦)`}
      inputMode="decimal"
      defaultValue={initial}
      hint={hint}
      className="col-span-full"
    />
  );
}

function FeeField({ fees }: { fees: FeeLine[] }): ReactElement {
  const options = fees.map(({ id, name, amount_kobo }): Option => [
    id,
    `${name}: ${formatKobo(amount_kobo)}`,
  ]);
  return (
    <SelectField
      name="fee_id"
      label="Fee"
      options={[['', 'Choose a fee'], ...options]}
      className="col-span-full"
    />
  );
}

function lateFeeHint({ late_kobo }: Sale, { kobo, percent }: Proposals['lateFee']): string {
  if (late_kobo === 0) return 'Nothing is late.';
  if (percent === 0) return 'This sale’s terms set no late fee.';
  return `The terms propose ${formatKobo(kobo)}: ${percent}% of the ${formatKobo(late_kobo)} that is late, for each month begun, less earlier late fees.`;
}

interface AdjustmentsProps {
  sale: Sale;
  proposals: Proposals;
  today: string;
}

function LiveAdjustments({ sale, proposals: { lateFee, deduction, plans } }: AdjustmentsProps): ReactElement {
  const fees = sale.fees.filter(({ is_waived }) => !is_waived);
  const unpaid = fees.filter(({ paid_kobo }) => paid_kobo === 0);
  const held = sale.paid_kobo - sale.refunded_kobo;
  const prices = plans.map(({ months, land_kobo }) => `${planName(months)}: ${formatKobo(land_kobo)}`);
  return (
    <>
      <ReasonedForm
        intent="lateFee"
        balance={sale.balance_kobo}
        label="Add a late fee"
        effect="It is added to the balance."
        button="Add the fee"
      >
        <Amount proposed={lateFee.kobo} hint={lateFeeHint(sale, lateFee)} />
      </ReasonedForm>
      {fees.length > 0 && (
        <ReasonedForm
          intent="waive"
          balance={sale.balance_kobo}
          label="Waive a fee"
          effect="Money that has gone to it moves to the next fee, or becomes credit."
          button="Waive the fee"
        >
          <FeeField fees={fees} />
        </ReasonedForm>
      )}
      {unpaid.length > 0 && (
        <ReasonedForm
          intent="reprice"
          balance={sale.balance_kobo}
          label="Reprice a fee"
          effect="Only a fee to which no money has gone can be repriced."
          button="Reprice the fee"
        >
          <FeeField fees={unpaid} />
          <Amount label="New amount" />
        </ReasonedForm>
      )}
      <ReasonedForm
        intent="plan"
        balance={sale.balance_kobo}
        label="Change the plan"
        effect="The schedule is drawn again from its start, and what is paid goes to it. Fees stay as they are."
        button="Save the plan"
      >
        <TextField name="months" label="Months" inputMode="numeric" hint="0 is outright." required />
        <TextField
          name="starts_on"
          label="New start (optional)"
          type="date"
          hint={`Now ${formatDate(sale.starts_on)}`}
        />
        <Amount
          name="price"
          label="New price, without fees"
          hint={`Leave it blank for the plan’s price on the day of the sale. ${prices.join('; ')}. On the present plan, the present price stays.`}
        />
      </ReasonedForm>
      <ReasonedForm
        intent="cancel"
        balance={sale.balance_kobo}
        label="Cancel the sale"
        effect={`This cannot be undone. It frees ${sale.plots.length > 0 ? 'the plots' : 'the property'} for other buyers, and declines open claims. What was paid, less what the firm keeps, is owed back.`}
        button="Cancel this sale for good"
        isFinal
      >
        {held > 0 && (
          <>
            <Amount
              name="deduction"
              label="The firm keeps"
              proposed={deduction.kobo}
              hint={`The firm holds ${formatKobo(held)}. The terms propose keeping ${deduction.percent}%, which is ${formatKobo(deduction.kobo)}.`}
            />
            <Amount name="refund" label="Paid back today" hint="Leave it blank to record the refund later." />
          </>
        )}
      </ReasonedForm>
    </>
  );
}

function WriteOff({ sale }: { sale: Sale }): ReactNode {
  const { fees_kobo, balance_kobo } = sale;
  if (mostToWriteOff(sale) === 0) return null;
  const effects = [
    fees_kobo > 0 && `The firm keeps ${formatKobo(fees_kobo)}, and will keep this much less.`,
    balance_kobo > 0
      ? `It comes off the ${formatKobo(balance_kobo)} that the buyer owes.`
      : 'It is owed back to the buyer.',
    'This cannot be undone.',
  ];
  return (
    <ReasonedForm
      intent="writeOff"
      balance={balance_kobo}
      label={balance_kobo > 0 ? 'Write off the balance' : 'Keep less'}
      effect={effects.filter(Boolean).join(' ')}
      button="Write it off"
      isFinal
    >
      <Amount proposed={Math.max(balance_kobo, 0)} />
    </ReasonedForm>
  );
}

export function Adjustments(props: AdjustmentsProps): ReactNode {
  const { sale, today } = props;
  // Without scripts, a refusal comes on a fresh page.
  const wasRefused = useActionData() !== undefined;
  const isLive = sale.state !== 'cancelled';
  if (!isLive && sale.credit_kobo === 0 && mostToWriteOff(sale) === 0) return null;
  return (
    <FoldedSection title="Adjust the account" hint="For administrators" startsOpen={wasRefused}>
      <div className="-my-2 divide-y divide-line">
        {sale.credit_kobo > 0 && (
          <ReasonedForm
            intent="refund"
            balance={sale.balance_kobo}
            label="Record a refund"
            effect={`The buyer is owed ${formatKobo(sale.credit_kobo)}. Record money once it has been paid back.`}
            button="Record the refund"
          >
            <Amount />
            <TextField name="paid_on" label="Paid back on" type="date" defaultValue={today} />
          </ReasonedForm>
        )}
        {isLive ? <LiveAdjustments {...props} /> : <WriteOff sale={sale} />}
      </div>
    </FoldedSection>
  );
}
