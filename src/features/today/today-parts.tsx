import { Fragment, type ReactNode } from 'react';
import { formatKobo } from '../../domain/ledger/kobo.ts';
import { plotLabel } from '../../domain/ledger/plot-names.ts';
import { formatDateTime } from '../../lib/dates.ts';
import { LinkList } from '../../ui/link-list.tsx';
import type { HoldLine } from '../estates/manage/lists.server.ts';
import { ESTATES, plotPath } from '../estates/manage/paths.ts';
import { FollowUpList, type FollowUpRow } from '../leads/inquiries/next-action/follow-up-list.tsx';
import { FOLLOW_UPS } from '../leads/inquiries/next-action/next-action.ts';
import { InspectionCard } from '../leads/inspections/inspection-card.tsx';
import { INSPECTIONS, type Inspection } from '../leads/inspections/inspection.ts';
import { dayAndTime, formatDay } from '../leads/inspections/times.ts';
import { PAYMENTS } from '../sales/paths.ts';
import { TripRow } from '../trips/display/trip-row.tsx';
import { TRIPS } from '../trips/trip.ts';
import type { PartProps } from './part.tsx';
import type { ClaimLine, Some, Today } from './today.ts';

type Shown = Omit<Today, 'follow_ups'> & { follow_ups: Some<FollowUpRow>; now: string };

const dayOf = ({ starts_at }: Inspection): string => dayAndTime(starts_at).day;

/** A card gives only the time, so each day after today gets a heading. */
function Cards({ rows, now }: { rows: Inspection[]; now: string }): ReactNode {
  const days = [dayAndTime(now).day, ...rows.map(dayOf)];
  return rows.map((inspection, at) => (
    <Fragment key={inspection.id}>
      {dayOf(inspection) !== days[at] && <h3 className="font-bold">{formatDay(dayOf(inspection))}</h3>}
      <InspectionCard inspection={inspection} now={now} />
    </Fragment>
  ));
}

function Holds({ rows }: { rows: HoldLine[] }): ReactNode {
  const lines = rows.map((hold) => ({
    to: plotPath(hold.property_id, hold.plot_id),
    title: `${plotLabel(hold)}, for ${hold.buyer}`,
    detail: `Until ${formatDateTime(hold.until)} · ${hold.estate} · by ${hold.held_by}`,
  }));
  return <LinkList lines={lines} />;
}

function Claims({ rows }: { rows: ClaimLine[] }): ReactNode {
  const lines = rows.map(({ amount_kobo, buyer, paid_on, reference, is_sample }) => ({
    to: PAYMENTS,
    title: `${formatKobo(amount_kobo)}, from ${buyer}`,
    detail: `Claimed as paid on ${formatDay(paid_on)} · ${reference}${is_sample ? ' · Sample' : ''}`,
  }));
  return <LinkList lines={lines} />;
}

function part<Row>(
  [id, title, to]: [string, string, string],
  some: Some<Row> | null,
  draw: (rows: Row[]) => ReactNode,
): PartProps[] {
  return some?.total
    ? [{ id, title, to, total: some.total, shown: some.rows.length, children: draw(some.rows) }]
    : [];
}

/** In the page's order. One with nothing due is left out. */
export function partsOf(today: Shown): PartProps[] {
  const cards = (rows: Inspection[]): ReactNode => <Cards rows={rows} now={today.now} />;
  return [
    part(['follow-ups', 'Follow-ups', FOLLOW_UPS], today.follow_ups, (rows) => (
      <FollowUpList rows={rows} today={today.day} />
    )),
    part(['inspections', 'Inspections today', INSPECTIONS], today.inspections, cards),
    part(['trips', 'Site trips today', TRIPS], today.trips, (rows) =>
      rows.map((trip) => <TripRow key={trip.id} trip={trip} now={today.now} />),
    ),
    part(['unconfirmed', 'Inspections to confirm', INSPECTIONS], today.unconfirmed, cards),
    part(['holds', 'Holds ending', ESTATES], today.holds, (rows) => <Holds rows={rows} />),
    part(['claims', 'Payments to confirm', PAYMENTS], today.claims, (rows) => <Claims rows={rows} />),
  ].flat();
}
