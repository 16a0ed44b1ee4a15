import { PASSWORD } from '../site.ts';
import { appCode, giveKey, KEY, TWO_STEP_PAGE } from '../two-step.ts';

const proof = (site) => ({ password: PASSWORD, code: appCode(KEY, site.ctx.now()) });

const staffWithKey =
  (isOn) =>
  async ({ site, roles: { agent, otherAgent, admin } }) => {
    for (const account of [agent, otherAgent, admin]) await giveKey(site, account, isOn);
    return { body: proof(site) };
  };

async function colleague({ site }) {
  const account = await site.account();
  await giveKey(site, account);
  return account;
}

async function awaitingCode(scene) {
  const { headers } = await scene.post('/login', {
    login: (await colleague(scene)).email,
    password: PASSWORD,
  });
  return { path: headers.get('location'), body: { code: proof(scene.site).code } };
}

export const TWO_STEP_ROWS = {
  'GET /login/code': ['anyone', awaitingCode],
  'POST /login/code code': ['anyone', awaitingCode],
  [`GET ${TWO_STEP_PAGE}`]: ['staff', staffWithKey(false)],
  [`POST ${TWO_STEP_PAGE} begin`]: ['staff', staffWithKey(false)],
  [`POST ${TWO_STEP_PAGE} turn-on`]: ['staff', staffWithKey(false)],
  [`POST ${TWO_STEP_PAGE} hide`]: ['staff', staffWithKey(false)],
  [`POST ${TWO_STEP_PAGE} renew`]: ['staff', staffWithKey(true)],
  [`POST ${TWO_STEP_PAGE} turn-off`]: ['staff', staffWithKey(true)],
  'POST /settings/team reset-two-step': [
    'admin',
    async (scene) => ({ body: { id: (await colleague(scene)).id } }),
  ],
};
