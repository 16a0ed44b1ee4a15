import { z } from 'zod';
import { calendarDay } from '../domain/read-times.ts';
import { allocateSale } from '../features/sales/allocate.server.ts';
import { assignmentInput, assignSale } from '../features/sales/assign.server.ts';
import { replaceBuyerLink } from '../features/sales/buyer-link.server.ts';
import { cancelSale } from '../features/sales/cancel.server.ts';
import { buyerChanges, updateBuyer } from '../features/sales/edit-buyer.server.ts';
import { getSale, listSales } from '../features/sales/find.server.ts';
import {
  addLateFee,
  changePlan,
  recordRefund,
  repriceFee,
  waiveFee,
  writeOff,
  type Adjustment,
} from '../features/sales/ledger/adjust.server.ts';
import { openSale } from '../features/sales/open.server.ts';
import { buyerOutput, saleOutput } from '../features/sales/output.ts';
import type { Sale } from '../features/sales/sale.ts';
import {
  allocationInput,
  cancellationInput,
  lateFeeInput,
  planInput,
  refundInput,
  repricingInput,
  saleInput,
  waiverInput,
  writeOffInput,
} from '../features/sales/schema.server.ts';
import { optional, parseInput, recordId } from '../lib/fields.ts';
import { PAGING_PARAMETERS, readPaging, setPagingHeaders } from './paging.ts';
import type { ApiRoute, Call } from './route.ts';

const ON = { on: 'A day, such as 2027-03-10. Lateness is given as on that day, and otherwise as today.' };
export const SALE_PARAMETERS = { property_id: 'Only this property’s.', ...ON };
const parameters = z.object({ on: optional(calendarDay), property_id: optional(recordId) });

export function readSaleParameters({ url }: Call): { on?: string; propertyId?: number } {
  const { on, property_id } = parseInput(parameters, Object.fromEntries(url.searchParams));
  return { on: on ?? undefined, propertyId: property_id ?? undefined };
}

function adjusting(name: string, summary: string, input: z.ZodType, adjust: Adjustment): ApiRoute {
  return {
    method: 'POST',
    paths: [`/sales/{id}/${name}`],
    summary,
    access: 'admin',
    input,
    status: 201,
    output: saleOutput,
    handle: async ({ ctx, actor, id, readInput, idempotencyKey }) =>
      adjust(ctx, actor, id, await readInput(), idempotencyKey),
  };
}

export const saleRoutes: ApiRoute[] = [
  {
    method: 'POST',
    paths: ['/sales'],
    summary: 'Sell plots of an estate, or a whole property. It needs one of buyer, buyer_id and inquiry_id.',
    access: 'staff',
    input: saleInput,
    status: 201,
    output: saleOutput,
    handle: async ({ ctx, actor, readInput, idempotencyKey }) =>
      openSale(ctx, actor, await readInput(), idempotencyKey),
  },
  {
    method: 'GET',
    paths: ['/sales'],
    summary: 'List sales, newest first. An agent gets their own, unless they may confirm payments.',
    access: 'staff',
    query: { ...SALE_PARAMETERS, ...PAGING_PARAMETERS },
    output: z.array(saleOutput),
    handle: async (call: Call): Promise<Sale[]> => {
      const paging = readPaging(call);
      const { sales, total } = await listSales(call.ctx, call.actor, {
        ...paging,
        ...readSaleParameters(call),
      });
      setPagingHeaders(call, { ...paging, total });
      return sales;
    },
  },
  {
    method: 'GET',
    paths: ['/sales/{id}'],
    summary: 'A sale, with its schedule and payments.',
    access: 'staff',
    query: ON,
    output: saleOutput,
    handle: (call) => getSale(call.ctx, call.actor, call.id, readSaleParameters(call).on),
  },
  {
    method: 'PATCH',
    paths: ['/sales/{id}'],
    summary: 'Give the sale to another agent.',
    access: 'admin',
    input: assignmentInput,
    output: saleOutput,
    handle: async ({ ctx, actor, id, readInput }) => assignSale(ctx, actor, id, await readInput()),
  },
  {
    method: 'POST',
    paths: ['/sales/{id}/replace-link'],
    summary: 'Give the sale a new `buyer_url`. The old one stops working.',
    access: 'staff',
    output: saleOutput,
    handle: ({ ctx, actor, id }) => replaceBuyerLink(ctx, actor, id),
  },
  {
    method: 'PATCH',
    paths: ['/buyers/{id}'],
    summary:
      'Correct a buyer’s details. Each of their sales records it, and issued documents stay as they are.',
    access: 'staff',
    input: buyerChanges,
    output: buyerOutput,
    handle: async ({ ctx, actor, id, readInput }) => updateBuyer(ctx, actor, id, await readInput()),
  },
  {
    method: 'POST',
    paths: ['/sales/{id}/allocate'],
    summary: 'Give the buyer plot numbers, and issue the letter. It needs the right to confirm payments.',
    access: 'staff',
    input: allocationInput,
    output: saleOutput,
    handle: async ({ ctx, actor, id, readInput }) => allocateSale(ctx, actor, id, await readInput()),
  },
  {
    method: 'POST',
    paths: ['/sales/{id}/cancel'],
    summary: 'Cancel a sale. Its plots are freed, and its unconfirmed payments are declined.',
    access: 'admin',
    input: cancellationInput,
    output: saleOutput,
    handle: async ({ ctx, actor, id, readInput }) => cancelSale(ctx, actor, id, await readInput()),
  },
  adjusting('late-fees', 'Add a late fee.', lateFeeInput, addLateFee),
  adjusting('waivers', 'Waive a fee.', waiverInput, waiveFee),
  adjusting('repricings', 'Reprice a fee to which no money has gone.', repricingInput, repriceFee),
  adjusting('plans', 'Change the plan. The schedule is drawn again, and fees stay.', planInput, changePlan),
  adjusting('refunds', 'Record money paid back, up to the buyer’s credit.', refundInput, recordRefund),
  adjusting(
    'write-offs',
    'Keep less of a cancelled sale, and then write off what its buyer owes.',
    writeOffInput,
    writeOff,
  ),
];
