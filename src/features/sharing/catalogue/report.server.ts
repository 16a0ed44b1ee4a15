import { requireAdmin, type Actor } from '../../../domain/actor.ts';
import { isLocalSite } from '../../../lib/local-site.ts';
import type { Paging } from '../../../lib/paging.ts';
import type { Context } from '../../../platform/context.ts';
import { untilChanged } from '../../../platform/database/revision.ts';
import { addressLine } from '../../listings/model/address-line.ts';
import { countSampleListings } from '../../listings/store/sample-listings.server.ts';
import { FEED_PATH } from './feed.server.ts';
import { REASON_NAMES, type Reason } from './reasons.ts';
import { allVerdicts, judgeListings } from './verdicts.server.ts';

const PER_PAGE = 20;

export interface LeftOut {
  id: number;
  title: string;
  reference: string;
  place: string;
  reasons: Reason[];
}

export interface CatalogueReport {
  address: string;
  /** The address is of this machine or its own network, where Meta cannot reach. */
  isLocal: boolean;
  included: number;
  leftOut: number;
  samples: number;
  counts: [Reason, number][];
  /** The one that the list is narrowed to. */
  reason: Reason | null;
  listings: LeftOut[];
  paging: Paging & { total: number };
}

interface Survey {
  included: number;
  /** Newest first. */
  leftOut: { id: number; reasons: Reason[] }[];
}

async function survey(ctx: Context): Promise<Survey> {
  const found: Survey = { included: 0, leftOut: [] };
  for await (const verdicts of allVerdicts(ctx)) {
    for (const { listing, offer, reasons } of verdicts) {
      if (offer) found.included += 1;
      else found.leftOut.push({ id: listing.id, reasons });
    }
  }
  found.leftOut.reverse();
  return found;
}

/** A reason that no listing has any more lists them all, and a page past the end gives the last. */
export async function catalogueReport(
  ctx: Context,
  actor: Actor,
  asked: { reason: string | null; page: number },
): Promise<CatalogueReport> {
  requireAdmin(actor);
  const { included, leftOut } = await untilChanged(ctx, 'catalogue', () => survey(ctx));
  const having = (reason: Reason): Survey['leftOut'] =>
    leftOut.filter(({ reasons }) => reasons.includes(reason));
  const counts = REASON_NAMES.map((name): [Reason, number] => [name, having(name).length]).filter(
    ([, count]) => count > 0,
  );
  const reason = counts.find(([name]) => name === asked.reason)?.[0] ?? null;
  const chosen = reason ? having(reason) : leftOut;
  const page = Math.max(1, Math.min(asked.page, Math.ceil(chosen.length / PER_PAGE)));
  const ids = chosen.slice((page - 1) * PER_PAGE, page * PER_PAGE).map(({ id }) => id);
  const listings = (await judgeListings(ctx, ids)).map(({ listing, reasons }): LeftOut => {
    const { id, title, reference, area, city, state } = listing;
    return { id, title, reference, place: addressLine({ area, city, state }), reasons };
  });
  return {
    address: ctx.config.publicUrl + FEED_PATH,
    isLocal: isLocalSite(ctx.config.publicUrl),
    included,
    leftOut: leftOut.length,
    samples: await countSampleListings(ctx),
    counts,
    reason,
    listings,
    paging: { page, perPage: PER_PAGE, total: chosen.length },
  };
}
