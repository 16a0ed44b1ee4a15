// The staff pages of sales, and the calls that go with them. Rows are as in page-rows.ts.
import { BUYER, claim, pay } from '../estates.ts';
import { cancelKeeping, estateOf, saleOf } from './ledger-rows.ts';

const reason = 'Agreed with the buyer';

/** `bodyOf` is given the sale and the scene. */
const ofSale = (bodyOf) => async (scene) => {
  const sale = await saleOf(scene);
  return { id: sale.id, body: await bodyOf?.(sale, scene) };
};
const ofClaim = ofSale(async (sale, { site, agent }) => ({
  id: (await claim(site, agent, sale, '500k')).id,
  reason,
}));
const toOtherAgent = ofSale((_, { roles }) => ({ agent_id: roles.otherAgent.agentId }));
const newAccount = async ({ withStatus }) => ({ id: (await withStatus('active')).id });
const costStep = ({ id }) => `/settings/sales/new?property=${id}&plot_numbers=A1&months=6&step=cost`;
const SALE = '/settings/sales/:saleId';

export const DESK_ROWS = {
  'PATCH /api/sales/{id}': ['admin', toOtherAgent],
  'POST /api/sales/{id}/replace-link': ['owner', ofSale()],
  'PATCH /api/buyers/{id}': [
    'owner',
    async (scene) => ({ id: (await saleOf(scene)).buyer.id, body: { address: '1 Sample Close, Asaba' } }),
  ],
  'GET /api/confirmers': ['admin'],
  'PUT /api/confirmers/{id}': ['admin', newAccount],
  'DELETE /api/confirmers/{id}': ['admin', newAccount],
  'POST /settings/team confirmer': [
    'admin',
    async (scene) => ({ body: { ...(await newAccount(scene)), may_confirm: 'true' } }),
  ],

  'GET /settings/payments': ['admin', ofClaim],
  'POST /settings/payments confirm': ['admin', ofClaim],
  'POST /settings/payments decline': ['admin', ofClaim],
  'GET /settings/sales': ['staff', ofSale()],
  'GET /settings/sales/new': ['staff', async (scene) => ({ path: costStep(await estateOf(scene)) })],
  'POST /settings/sales/new sell': [
    'staff',
    async (scene) => {
      const estate = await estateOf(scene);
      const terms = {
        property_id: estate.id,
        plots: '[{"size":"Standard"}]',
        months: 6,
        expected_total: '4805500',
      };
      return { path: costStep(estate), body: { ...terms, 'buyer[name]': BUYER.name } };
    },
  ],

  [`GET ${SALE}`]: ['owner', ofSale()],
  [`POST ${SALE} record`]: ['owner', ofSale(() => ({ amount: '500k', channel: 'cash' }))],
  [`POST ${SALE} confirm`]: ['admin', ofClaim],
  [`POST ${SALE} decline`]: ['admin', ofClaim],
  [`POST ${SALE} reverse`]: [
    'admin',
    ofSale(async (sale, { site, admin }) => ({ id: (await pay(site, admin, sale, '500k')).id, reason })),
  ],
  [`POST ${SALE} buyer`]: [
    'owner',
    ofSale(() => ({ name: 'Ada Sample', phone: '713 555 0142', phone_country: 'US' })),
  ],
  [`POST ${SALE} replaceLink`]: ['owner', ofSale()],
  [`POST ${SALE} assign`]: ['admin', toOtherAgent],
  [`POST ${SALE} allocate`]: ['admin', ofSale(() => ({ plot_numbers: 'A1', allow_warnings: 'on' }))],
  [`POST ${SALE} lateFee`]: ['admin', ofSale(() => ({ amount: '10k', reason }))],
  [`POST ${SALE} waive`]: ['admin', ofSale(({ fees }) => ({ fee_id: fees[0].id, reason }))],
  [`POST ${SALE} reprice`]: ['admin', ofSale(({ fees }) => ({ fee_id: fees[0].id, amount: '350k', reason }))],
  [`POST ${SALE} plan`]: ['admin', ofSale(() => ({ months: 12, reason }))],
  [`POST ${SALE} writeOff`]: [
    'admin',
    ofSale(async (sale, scene) => {
      await cancelKeeping(sale, scene);
      return { amount: '50k', reason };
    }),
  ],
  [`POST ${SALE} refund`]: [
    'admin',
    ofSale(async (sale, { site, admin }) => {
      await pay(site, admin, sale, '5m');
      return { amount: '50k', reason };
    }),
  ],
  [`POST ${SALE} cancel`]: ['admin', ofSale(() => ({ reason }))],
};
