// Random work on the real API, beside a ledger that shares no code with it and keeps only running totals.
import { expect } from 'vitest';
import { seededRandom } from '../../src/lib/random.ts';
import { commissionOf } from '../support/commission.ts';
import { BUYER, makeEstate, succeed } from '../support/estates.ts';
import { test } from '../support/site-test.ts';

const STEPS = 260;
const PLOTS = 8;
const PRICES = { 0: 3_333_333_33, 5: 3_850_001_01, 12: 4_199_999_99 };
const STARTS = ['2024-01-31', '2024-02-29', '2025-08-15'];
const reason = 'As agreed';
const naira = (kobo) => (kobo / 100).toFixed(2);

const TERMS = {
  deposit_percent: 17.5,
  sizes: [
    {
      name: 'Standard',
      size: '450.5 sqm',
      prices: Object.entries(PRICES).map(([months, kobo]) => ({ months, price: naira(kobo) })),
    },
  ],
  premiums: [{ name: 'Corner', percent: 12.5 }],
  fees: [
    { name: 'Legal', percent: 3.25, minimum: 120_000 },
    { name: 'Levy', per_sqm: 1200.01 },
  ],
};

const halfUp = (top, bottom) => Math.floor((2 * top + bottom) / (2 * bottom));
const landOf = ({ months, isCorner, discount }) =>
  PRICES[months] + (isCorner ? halfUp(PRICES[months], 8) : 0) - discount;

function dueDays({ start, months }) {
  const [year, month, day] = start.split('-').map(Number);
  return Array.from({ length: months + 1 }, (_, later) => {
    let date = day;
    while (new Date(Date.UTC(year, month - 1 + later, date)).getUTCDate() !== date) date -= 1;
    return new Date(Date.UTC(year, month - 1 + later, date)).toISOString().slice(0, 10);
  });
}

function instalments(sale) {
  const land = landOf(sale);
  if (sale.months === 0) return [land];
  const deposit = Math.floor((land * 175) / 100_000) * 100;
  const parts = Array(sale.months).fill(Math.floor((land - deposit) / (sale.months * 100)) * 100);
  parts[sale.months - 1] += land - deposit - parts[0] * sale.months;
  return [deposit, ...parts];
}

const add = (numbers) => numbers.reduce((a, b) => a + b, 0);
const paidOf = (sale) =>
  add(sale.payments.filter(({ state }) => state === 'confirmed').map(({ kobo }) => kobo));
const totalOf = (sale) => (sale.isCancelled ? sale.kept - sale.writtenOff : landOf(sale) + add(sale.fees));
const balanceOf = (sale) => totalOf(sale) - paidOf(sale) + sale.refunded;

function expected(sale, today) {
  const schedule = sale.isCancelled
    ? []
    : instalments(sale).map((amount_kobo, at) => ({ due_on: dueDays(sale)[at], amount_kobo }));
  const due = add(schedule.filter(({ due_on }) => due_on < today).map(({ amount_kobo }) => amount_kobo));
  return {
    total_kobo: totalOf(sale),
    paid_kobo: paidOf(sale),
    balance_kobo: balanceOf(sale),
    late_kobo: Math.max(due - Math.max(paidOf(sale) - sale.refunded, 0), 0),
    schedule,
    payments: sale.payments.map(({ state, number }) => ({ state, receipt: number ? { number } : null })),
  };
}

/** Rates are in hundredths of a percent. `settled` is what a payout cleared, with its tax. */
function commission(realtor, sales) {
  const onLand = (sale) => Math.min(Math.max(paidOf(sale) - sale.refunded, 0), landOf(sale));
  const own = sales.filter((sale) => sale.realtor === realtor && !sale.isCancelled);
  const earned = add(own.map((sale) => halfUp(onLand(sale) * sale.rate, 10_000)));
  const payouts = realtor.payouts.filter(({ isReversed }) => !isReversed);
  const beyond = earned - add(payouts.map(({ settled }) => settled));
  let withheld = add(payouts.map(({ tax }) => tax)) + halfUp(Math.max(beyond, 0), realtor.hasTaxId ? 20 : 10);
  let lost = -beyond;
  for (const { settled, tax } of payouts.toReversed()) {
    const kept = BigInt(Math.min(Math.max(settled - lost, 0), settled));
    withheld -= tax - Number((2n * BigInt(tax) * kept + BigInt(settled)) / (2n * BigInt(settled)));
    lost -= settled;
  }
  const paid = add(payouts.map(({ settled, tax }) => settled - tax));
  return [earned, withheld, paid, earned - withheld - paid];
}

test.for([1, 2, 3])(
  'random sales, payments, reversals, cancellations and commission agree to the kobo (seed %i)',
  { timeout: 120_000 },
  async (seed, { site }) => {
    site.skip(Date.parse('2025-12-01T09:00:00Z') - Date.now());
    const admin = await site.account('admin');
    const random = seededRandom(seed);
    const estate = await makeEstate(site, admin, {
      terms: TERMS,
      plots: { blocks: 'A', numbers: `1-${PLOTS}` },
    });
    await succeed(site, `PATCH /api/estates/${estate.id}/plots`, admin, {
      numbers: '1-3',
      premiums: ['Corner'],
    });
    const sales = [];
    let receipts = 0;
    const realtors = [];
    for (const rate of [1000, 733]) {
      const { realtorId } = await site.realtor({ commission_percent: rate / 100 });
      realtors.push({ realtorId, rate, hasTaxId: false, payouts: [] });
    }
    const anyRealtor = () => (random.next() < 0.2 ? undefined : random.pick(realtors));
    let wasOwedBack = false;
    const seen = new Set();
    const live = () => sales.filter(({ isCancelled }) => !isCancelled);

    /** The model says whether the call must work. */
    async function post(path, body, mustWork) {
      const { status, body: answer } = await site.call(`POST /api/${path}`, { as: admin, body });
      expect(mustWork ? [200, 201] : [400, 409], `${path}: ${answer.error}`).toContain(status);
      return mustWork && answer;
    }
    const decide = (verb, from, to) => async (sale) => {
      const payment =
        sale.payments.length > 0 && random.weighted(sale.payments, ({ state }) => (state === from ? 6 : 1));
      if (
        !payment ||
        !(await post(`payments/${payment.id}/${verb}`, { reason }, [from, to].includes(payment.state)))
      )
        return;
      payment.state = to;
      if (to === 'confirmed') payment.number ??= receipts += 1;
    };
    const moves = {
      async sell() {
        const plot = random.next() < 0.6 ? random.pick(estate.plots) : undefined;
        const [months, start] = [Number(random.pick(Object.keys(PRICES))), random.pick(STARTS)];
        const discount = random.pick([0, random.between(1, 500_000_00)]);
        const isFree = live().length < PLOTS && !(plot && live().some((sale) => sale.plot === plot));
        const plots = [plot ? { id: plot.id } : { size: 'Standard' }];
        const realtor = anyRealtor();
        const order = {
          realtor_id: realtor?.realtorId,
          property_id: estate.id,
          buyer: BUYER,
          plots,
          months,
          starts_on: start,
          discount: naira(discount),
          discount_reason: reason,
        };
        const made = await post('sales', order, isFree);
        if (!made) return;
        const sale = {
          id: made.id,
          plot,
          isCorner: plot?.number <= 3,
          months,
          start,
          discount,
          payments: [],
          refunded: 0,
          writtenOff: 0,
          realtor,
          rate: realtor?.rate,
        };
        sales.push({
          ...sale,
          fees: [Math.max(halfUp(landOf(sale) * 13, 400), 120_000_00), halfUp(1200_01 * 901, 2)],
        });
      },
      async claim(sale) {
        const kobo = random.pick([random.between(1, 3_000_000_00), Math.max(balanceOf(sale), 1)]);
        const takesMoney = !sale.isCancelled || balanceOf(sale) > 0;
        const made = await post(`sales/${sale.id}/payments`, { amount: kobo / 100 }, takesMoney);
        if (made) sale.payments.push({ id: made.id, kobo, state: 'claimed' });
      },
      confirm: decide('confirm', 'claimed', 'confirmed'),
      decline: decide('decline', 'claimed', 'declined'),
      async reverse(sale) {
        await decide('reverse', 'confirmed', 'reversed')(sale);
        const held = Math.max(paidOf(sale) - sale.refunded, 0);
        if (!sale.isCancelled || sale.kept <= held) return;
        sale.kept = held;
        seen.add('kept less');
      },
      async writeOff(sale) {
        const debt = Math.max(sale.refunded - paidOf(sale) - sale.writtenOff, 0);
        const most = sale.isCancelled ? sale.kept + debt : 0;
        const kobo = random.pick([most + 1, Math.max(most, 1), random.between(1, Math.max(most, 1))]);
        if (!(await post(`sales/${sale.id}/write-offs`, { amount: naira(kobo), reason }, kobo <= most)))
          return;
        if (kobo > sale.kept) seen.add('written off');
        sale.writtenOff += Math.max(kobo - sale.kept, 0);
        sale.kept = Math.max(sale.kept - kobo, 0);
      },
      async lateFee(sale) {
        const kobo = random.between(1, 50_000_00);
        if (await post(`sales/${sale.id}/late-fees`, { amount: naira(kobo), reason }, !sale.isCancelled))
          sale.fees.push(kobo);
      },
      async waive(sale) {
        if (sale.isCancelled) return;
        const at = random.between(0, sale.fees.length - 1);
        const { fees } = await succeed(site, `GET /api/sales/${sale.id}`, admin);
        if (await post(`sales/${sale.id}/waivers`, { fee_id: fees[at].id, reason }, sale.fees[at] > 0))
          sale.fees[at] = 0;
      },
      async plan(sale) {
        const months = Number(random.pick(Object.keys(PRICES)));
        if (await post(`sales/${sale.id}/plans`, { months, reason }, !sale.isCancelled)) sale.months = months;
      },
      async refund(sale) {
        const kobo = random.pick([random.between(1, 1_000_000_00), Math.max(-balanceOf(sale), 1)]);
        if (await post(`sales/${sale.id}/refunds`, { amount: naira(kobo), reason }, kobo <= -balanceOf(sale)))
          sale.refunded += kobo;
      },
      async changeRealtor(sale) {
        const realtor = anyRealtor();
        await post(`sales/${sale.id}/realtor`, { realtor_id: realtor?.realtorId ?? null, reason }, true);
        if (realtor !== sale.realtor) Object.assign(sale, { realtor, rate: realtor?.rate });
      },
      async changeRecord() {
        const realtor = random.pick(realtors);
        Object.assign(realtor, { rate: random.between(500, 1500), hasTaxId: !realtor.hasTaxId });
        await site.ctx.db
          .updateTable('realtors')
          .set({ commission_percent: realtor.rate / 100, tax_id: realtor.hasTaxId ? 'SAMPLE-TIN' : null })
          .where('id', '=', realtor.realtorId)
          .execute();
      },
      async payOut() {
        const realtor = random.pick(realtors);
        const [earned, , , owed] = commission(realtor, sales);
        const most = Math.max(owed, 1);
        const kobo = random.pick([most, most + 1, random.between(1, most)]);
        const made = await post(
          `realtors/${realtor.realtorId}/payouts`,
          { amount: naira(kobo) },
          kobo <= owed,
        );
        if (!made) return;
        const standing = realtor.payouts.filter(({ isReversed }) => !isReversed);
        const parts = realtor.hasTaxId ? 20 : 10;
        const left = halfUp((owed - kobo) * parts, parts - 1);
        const settled = earned - add(standing.map((payout) => payout.settled)) - left;
        expect(made.withheld_kobo).toBe(settled - kobo);
        realtor.payouts.push({ id: made.id, settled, tax: settled - kobo });
      },
      async reversePayout() {
        const payouts = realtors.flatMap((realtor) => realtor.payouts);
        const payout = payouts.length > 0 && random.pick(payouts);
        if (payout && (await post(`payouts/${payout.id}/reverse`, { reason }, true)))
          payout.isReversed = true;
      },
      async cancel(sale) {
        const kept = Math.floor(Math.max(paidOf(sale) - sale.refunded, 0) * 0.3);
        if (!(await post(`sales/${sale.id}/cancel`, { reason, deduction: naira(kept) }, !sale.isCancelled)))
          return;
        Object.assign(sale, { isCancelled: true, kept });
        for (const payment of sale.payments) if (payment.state === 'claimed') payment.state = 'declined';
      },
    };
    const weights = {
      sell: 4,
      claim: 8,
      confirm: 8,
      decline: 1,
      reverse: 2,
      lateFee: 1,
      waive: 1,
      plan: 1,
      refund: 2,
      cancel: 1,
      writeOff: 1,
      changeRealtor: 1,
      changeRecord: 1,
      payOut: 4,
      reversePayout: 1,
    };

    await moves.sell();
    async function step(name, sale) {
      await moves[name](sale);
      expect(await succeed(site, `GET /api/sales/${sale.id}`, admin)).toMatchObject(
        expected(sale, '2025-12-01'),
      );
      for (const realtor of realtors) {
        const figures = commission(realtor, sales);
        expect(await commissionOf(site, admin, realtor)).toEqual(figures);
        wasOwedBack ||= figures[3] < 0;
      }
    }
    for (let done = 0; done < STEPS; done++)
      await step(
        random.weighted(Object.keys(moves), (name) => weights[name]),
        random.weighted(sales, ({ isCancelled }) => (isCancelled ? 1 : 4)),
      );
    // Chance seldom goes far beyond a cancellation, so the best paid sales are taken there.
    for (const sale of live()
      .sort((a, b) => paidOf(b) - paidOf(a))
      .slice(0, 3))
      for (const name of 'cancel refund refund reverse reverse writeOff claim confirm reverse writeOff writeOff'.split(
        ' ',
      ))
        await step(name, sale);

    expect([wasOwedBack, ...[...seen].sort()]).toEqual([true, 'kept less', 'written off']);
    expect(Math.min(receipts, sales.length - live().length)).toBeGreaterThan(2);
    expect((await succeed(site, `GET /api/estates/${estate.id}`)).sizes[0].available).toBe(
      PLOTS - live().length,
    );
    const entries = await site.ctx.db.selectFrom('ledger_entries').selectAll().execute();
    const sumFor = ({ id }) =>
      add(entries.filter(({ sale_id }) => sale_id === id).map(({ amount_kobo }) => amount_kobo));
    expect(sales.map(sumFor)).toEqual(sales.map(balanceOf));
  },
);
