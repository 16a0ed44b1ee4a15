// Allocation gives a buyer plot numbers for good, with a letter.
import type { Actor, Staff } from '../../domain/actor.ts';
import { formatKobo, percentOf } from '../../domain/ledger/kobo.ts';
import { invalid, Refusal } from '../../lib/errors.ts';
import { parseInput, type Input } from '../../lib/fields.ts';
import { fold, plural } from '../../lib/text.ts';
import type { Context } from '../../platform/context.ts';
import { changeEstate } from '../estates/change.server.ts';
import { claimForSale, freeClaims, pickPlots, type PickedPlot } from '../estates/claims.server.ts';
import { getEstate } from '../estates/find.server.ts';
import { requireConfirmer, requireLive, withSale, type SaleWork } from './access.server.ts';
import { buyerWithId } from './buyers.server.ts';
import { documentNumber } from './documents/codes.ts';
import { issueLetter } from './documents/issue-letter.server.ts';
import { tellBuyer } from './documents/mail.server.ts';
import { getSale, plotsOf, termsOf } from './find.server.ts';
import { accountNow, recordStep } from './ledger/entries.server.ts';
import { toSoldPlot } from './offer.server.ts';
import { soldPlotLabel, type Sale, type SoldPlot } from './sale.ts';
import { allocationInput } from './schema.server.ts';

/** A full list replaces the plots that the sale names. A shorter one joins them. */
function finalIds(plots: SoldPlot[], given: number[]): number[] {
  const ids =
    given.length === plots.length ? given : [...new Set([...plots.flatMap(({ id }) => id ?? []), ...given])];
  if (ids.length === plots.length) return ids;
  throw invalid({
    plot_ids: `This sale is for ${plural(plots.length, 'plot')}, and that would give it ${ids.length}`,
  });
}

/** Takes the plots, and gives them in the order of the sale's own. One that it already names keeps its place. */
async function takePlots({ tx, sale }: SaleWork, staff: Staff, ids: number[]): Promise<PickedPlot[]> {
  await freeClaims(tx, sale.id);
  const buyer = await buyerWithId(tx, sale.buyer_id);
  const estate = await getEstate(tx, staff, sale.listing_id);
  const picks = await pickPlots(
    tx,
    staff,
    estate,
    ids.map((id) => ({ id })),
    { buyer, field: 'plot_ids' },
  );
  const [before, terms] = [plotsOf(sale), termsOf(sale)];
  const newcomers = picks.filter(({ plot }) => !before.some(({ id }) => id === plot?.id));
  const placed = before.map(({ id, size }, at) => {
    const kept = picks.find(({ plot }) => plot?.id === id);
    const fitting = newcomers.findIndex((pick) => pick.size.id === terms.plots[at]?.size_id);
    const [pick] = kept ? [kept] : newcomers.splice(fitting, fitting < 0 ? 0 : 1);
    if (!pick) throw invalid({ plot_ids: `This sale needs a plot of the size ${size}` });
    return pick;
  });
  await claimForSale(tx, sale.id, placed, 'allocated');
  return placed;
}

async function warningsFor(on: SaleWork, plots: SoldPlot[]): Promise<string[]> {
  const terms = termsOf(on.sale);
  const { land_kobo, land_paid_kobo } = await accountNow(on);
  const needed = percentOf(land_kobo, terms.allocation_percent);
  const unpaid = `Only ${formatKobo(land_paid_kobo)} is paid, of the ${formatKobo(needed)} that allocation asks for`;
  const inWords = (names: string[]): string => names.toSorted().join(' and ') || 'none';
  const premiums = plots.flatMap((plot, at) => {
    const [has, priced] = [
      inWords(plot.premiums),
      inWords(terms.plots[at]?.premiums.map(({ name }) => name) ?? []),
    ];
    return fold(has) === fold(priced)
      ? []
      : `${soldPlotLabel(plot)} has other premiums (${has}) than the sale was priced with (${priced})`;
  });
  return land_paid_kobo < needed ? [unpaid, ...premiums] : premiums;
}

export async function allocateSale(
  ctx: Context,
  actor: Actor,
  id: unknown,
  input: Input,
): Promise<Sale & { warnings?: string[] }> {
  const staff = await requireConfirmer(ctx, actor);
  return withSale(ctx, staff, id, async (on) => {
    const { tx, sale } = on;
    const { plot_ids = [], reason, allow_warnings } = parseInput(allocationInput, input);
    requireLive(sale);
    if (sale.is_whole)
      throw new Refusal('conflict', 'This property was sold whole, so it has no plots to allocate');
    const before = plotsOf(sale);
    const ids = finalIds(before, plot_ids);
    if (sale.allocated_at && !reason) {
      if (before.every((plot) => ids.includes(plot.id ?? 0))) return getSale(tx, staff, id);
      throw new Refusal(
        'conflict',
        `This sale is already allocated ${before.map(soldPlotLabel).join('; ')}. Moving it needs a reason`,
      );
    }

    const picks = await changeEstate(tx, staff, sale.listing_id, () => takePlots(on, staff, ids));
    const plots = picks.map(toSoldPlot);
    const warnings = await warningsFor(on, plots);
    if (warnings.length > 0 && allow_warnings === false)
      throw invalid({ allow_warnings: warnings.join('. ') });
    const allocated = await tx.db
      .updateTable('sales')
      .set({ plots: JSON.stringify(plots), allocated_at: tx.now().toISOString() })
      .where('id', '=', sale.id)
      .returningAll()
      .executeTakeFirstOrThrow();
    const { number, code } = await issueLetter({ ...on, sale: allocated });
    await tellBuyer(on, { event: 'allocated', code });
    const letter = documentNumber('letter', number, sale.is_sample === 1);
    const step = `Allocated ${plots.map(soldPlotLabel).join('; ')}, with letter ${letter}${reason ? `: ${reason}` : ''}`;
    await recordStep(on, [step, ...warnings.map((warning) => `Despite a warning: ${warning}`)].join('. '));
    return { ...(await getSale(tx, staff, id)), ...(warnings.length > 0 && { warnings }) };
  });
}
