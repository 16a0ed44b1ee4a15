// The API of estates, sales and payments. Rows are as in api-rows.ts.
import { BUYER, claim, ESTATE, makeEstate, pay, sell, succeed } from '../estates.ts';

export const estateOf = ({ site, agent }) => makeEstate(site, agent);
export const saleOf = async (scene, fields) => sell(scene.site, scene.agent, await estateOf(scene), fields);

const ofEstate = (body) => async (scene) => ({ id: (await estateOf(scene)).id, body });
const ofSale = (body) => async (scene) => ({ id: (await saleOf(scene)).id, body });
const ofClaim = (body) => async (scene) => ({
  id: (await claim(scene.site, scene.agent, await saleOf(scene), '500k')).id,
  body,
});
const ofFee = (body) => async (scene) => {
  const { id, fees } = await saleOf(scene);
  return { id, body: { ...body, fee_id: fees[0].id } };
};
const reason = 'Agreed with the buyer';

export async function cancelKeeping(sale, { site, admin }) {
  await pay(site, admin, sale, '1m');
  await succeed(site, `POST /api/sales/${sale.id}/cancel`, admin, { deduction: '300k', reason });
}

export const LEDGER_ROWS = {
  'PUT /api/estates/{id}': ['owner', ofEstate({ ...ESTATE, name: 'Sample Court' })],
  'GET /api/estates/{id}': ['anyone', ofEstate()],
  'GET /api/estates/{id}/plots': ['anyone', ofEstate()],
  'POST /api/estates/{id}/plots': ['owner', ofEstate({ blocks: 'C', numbers: '1-3', size: 'Half' })],
  'PATCH /api/estates/{id}/plots': ['owner', ofEstate({ blocks: 'A', numbers: '1', premiums: ['Corner'] })],
  'DELETE /api/estates/{id}/plots': ['owner', ofEstate({ blocks: 'B' })],
  'POST /api/plots/{id}/hold': [
    'staff',
    async (scene) => ({ id: (await estateOf(scene)).plots[0].id, body: { buyer: BUYER } }),
  ],
  'DELETE /api/plots/{id}/hold': [
    'owner',
    async (scene) => {
      const [{ id }] = (await estateOf(scene)).plots;
      await succeed(scene.site, `POST /api/plots/${id}/hold`, scene.agent, { buyer: BUYER });
      return { id };
    },
  ],

  'POST /api/sales': [
    'staff',
    async (scene) => ({
      body: {
        property_id: (await estateOf(scene)).id,
        buyer: BUYER,
        plots: [{ size: 'Standard' }],
        months: 6,
      },
    }),
  ],
  'GET /api/sales': ['staff'],
  'GET /api/sales/{id}': ['owner', ofSale()],
  'POST /api/sales/{id}/allocate': [
    'admin',
    async (scene) => {
      const estate = await estateOf(scene);
      return {
        id: (await sell(scene.site, scene.agent, estate)).id,
        body: { plot_ids: [estate.plots[0].id] },
      };
    },
  ],
  'POST /api/sales/{id}/cancel': ['admin', ofSale({ reason })],
  'POST /api/sales/{id}/late-fees': ['admin', ofSale({ amount: '10k', reason })],
  'POST /api/sales/{id}/waivers': ['admin', ofFee({ reason })],
  'POST /api/sales/{id}/repricings': ['admin', ofFee({ amount: '350k', reason })],
  'POST /api/sales/{id}/plans': ['admin', ofSale({ months: 12, reason })],
  'POST /api/sales/{id}/refunds': [
    'admin',
    async (scene) => {
      const sale = await saleOf(scene);
      await pay(scene.site, scene.admin, sale, '5m');
      return { id: sale.id, body: { amount: '50k', reason } };
    },
  ],
  'POST /api/sales/{id}/write-offs': [
    'admin',
    async (scene) => {
      const sale = await saleOf(scene);
      await cancelKeeping(sale, scene);
      return { id: sale.id, body: { amount: '50k', reason } };
    },
  ],

  'POST /api/sales/{id}/payments': ['owner', ofSale({ amount: '500k', channel: 'transfer' })],
  'POST /api/payments/{id}/confirm': ['admin', ofClaim()],
  'POST /api/payments/{id}/decline': ['admin', ofClaim({ reason })],
  'POST /api/payments/{id}/reverse': [
    'admin',
    async (scene) => ({
      id: (await pay(scene.site, scene.admin, await saleOf(scene), '500k')).id,
      body: { reason },
    }),
  ],
};
