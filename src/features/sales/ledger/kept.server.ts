// What the firm keeps of a cancelled sale can only go down. Callers check permission, and hold the sale's lock.
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import type { SaleWork } from '../access.server.ts';
import { entriesOf, post, recordStep } from './entries.server.ts';

/** `keptKobo` is what is kept now, and `byKobo` is at most that. */
export async function keepLess(
  on: SaleWork,
  keptKobo: number,
  byKobo: number,
  reason: string,
): Promise<void> {
  if (byKobo <= 0) return;
  const first = (await entriesOf(on.tx, on.sale.id)).find(({ kind }) => kind === 'deduction');
  await post(on, {
    kind: 'deduction',
    amount_kobo: -byKobo,
    label: 'Less kept on cancellation',
    about_id: first?.id,
    reason,
  });
  await recordStep(
    on,
    `Lowered what the firm keeps from ${formatKobo(keptKobo)} to ${formatKobo(keptKobo - byKobo)}: ${reason}`,
  );
}
