import { valueOf } from '../../lib/reading.ts';
import type { PaymentPlan } from '../money/costs.ts';
import { MAX_PLANS, parseDeposit, parseMonths, parsePlanPrice } from '../money/typed-costs.ts';
import type { Amount, Verdicts } from './amounts.ts';
import { spelled, type AskingPrice } from './price.ts';

const TERM = /(\d{1,3} ?(?:months?|mths?|years?|yrs?))\b/;

/** Only a plan whose total is stated: an advert's "balance over 12 months" may carry interest. */
export function readPlans(
  amounts: Amount[],
  price: AskingPrice | undefined,
  verdicts: Verdicts,
): PaymentPlan[] {
  const currency = price?.currency ?? 'NGN';
  const deposits = amounts.filter(({ role }) => role === 'deposit');
  const offered = amounts.filter(({ role }) => role === 'plan');
  for (const found of [...deposits, ...offered])
    verdicts.set(found, 'a plan needs the outright price, its months, its total and one deposit');
  const plans: PaymentPlan[] = [];
  for (const found of offered) {
    const { label, after } = found;
    const months = valueOf(parseMonths(TERM.exec(label)?.[1] ?? TERM.exec(after)?.[1] ?? ''));
    const total = valueOf(parsePlanPrice(spelled(found), currency));
    const isWhole =
      price && total && total >= price.amount && !/monthly|per month|balance/.test(label + after);
    if (!months || !isWhole || plans.length === MAX_PLANS) continue;
    const [only] = deposits.length === 1 ? deposits : [];
    const deposit = only && valueOf(parseDeposit(spelled(only), total, currency));
    verdicts.set(found, true);
    if (only && deposit) verdicts.set(only, true);
    plans.push({ months, price: total, deposit: deposit ?? 0 });
  }
  return plans;
}
