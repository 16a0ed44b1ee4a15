// Every form in the table of routes either edits a record, and is tried from an old page by
// old-pages.test.ts, or is listed with the reason why an old page can undo nothing.
import { getPayingDetails } from '../../../src/features/bank-accounts/paying-details.server.ts';
import { getSection } from '../../../src/features/content/content.server.ts';
import { DAY, isoDay } from '../../../src/lib/dates.ts';
import { articleOf } from './article-rows.ts';
import { estateOf, saleOf } from './ledger-rows.ts';
import { MAILING_EDIT_ROWS } from './mailing-rows.ts';
import { PASSWORD } from '../site.ts';
import { IBUSA } from './place-rows.ts';
import { prepare } from './requests.ts';
import { dueLead, moveToToday } from './today-rows.ts';
import { passengerOf, tripOf } from './trip-rows.ts';

const inDays = (days) => isoDay(new Date(Date.now() + days * DAY));
const api = async ({ site, admin }, path) => (await site.call(`GET /api${path}`, { as: admin })).body;

async function lead(scene) {
  const id = await scene.inquiry();
  return { path: `/settings/inbox/${id}`, read: () => api(scene, `/inquiries/${id}`) };
}

async function sale(scene) {
  const { id } = await saleOf(scene);
  return { path: `/settings/sales/${id}`, read: () => api(scene, `/sales/${id}`) };
}

const inspection = (page) => async (scene) => {
  const { path, fields } = await prepare('POST /settings/inbox/:inquiryId confirmInspection', scene);
  const read = async () => (await api(scene, '/inspections')).find(({ id }) => id === fields.id);
  if (page === '/settings/today') await moveToToday(scene, fields.id);
  return { path: page ?? path, id: fields.id, read };
};
const MEETINGS = { field: 'meeting', theirs: 'https://example.com/call', mine: 'At the gate' };

/**
 * Each makes a record and gives its page, a way to `read` it, and a `field` with two new values.
 * `other` is a change to a second field. `by` is the colleague's form, where it is not the same one.
 */
export const EDIT_ROWS = {
  'POST /properties/edit/:propertyId save': async (scene) => {
    const id = await scene.listing();
    const record = { path: `/properties/edit/${id}`, read: () => api(scene, `/properties/${id}`) };
    return {
      ...record,
      field: 'title',
      theirs: 'Their title',
      mine: 'My title',
      other: { location: 'My street' },
    };
  },
  'POST /settings/places save': async (scene) => {
    await scene.post(IBUSA, { intent: 'save', latitude: '6.18', longitude: '6.63' }, scene.admin);
    const read = () => scene.site.ctx.db.selectFrom('place_positions').selectAll().executeTakeFirst();
    return { path: IBUSA, read, field: 'latitude', theirs: 6.17, mine: 6.19 };
  },
  'POST /settings/my-properties mark': async (scene) => {
    const id = await scene.listing();
    const record = {
      path: '/settings/my-properties?owner=all',
      id,
      read: () => api(scene, `/properties/${id}`),
    };
    return { ...record, field: 'availability', theirs: 'sold', mine: 'reserved', isOneTap: true };
  },
  'POST /settings/estates/:propertyId/terms save': async (scene) => {
    const { id } = await estateOf(scene);
    const record = { path: `/settings/estates/${id}/terms`, read: () => api(scene, `/estates/${id}`) };
    return { ...record, field: 'deposit_percent', theirs: 30, mine: 40, other: { name: 'My Sample Court' } };
  },
  'POST /settings save': async (scene) => {
    const read = () => api(scene, `/agents/${scene.admin.agentId}`);
    const change = { field: 'phone', theirs: '+2348031110001', mine: '+2348031110002' };
    return { path: '/settings', read, ...change, other: { bio: 'My words' } };
  },
  'POST /settings/agents/:agentId save': async (scene) => {
    const id = await scene.agentRecord();
    const record = { path: `/settings/agents/${id}`, read: () => api(scene, `/agents/${id}`) };
    return {
      ...record,
      field: 'phone',
      theirs: '+2348031110001',
      mine: '+2348031110002',
      other: { title: 'Surveyor' },
    };
  },
  'POST /settings/articles/:articleId save': async (scene) => {
    const { id } = await articleOf(scene);
    const record = { path: `/settings/articles/${id}`, read: () => api(scene, `/articles/${id}`) };
    return {
      ...record,
      field: 'body',
      theirs: 'Their words',
      mine: 'My words',
      other: { title: 'My title' },
    };
  },
  'POST /settings/realtors/:realtorId save': async (scene) => {
    const id = scene.realtor.realtorId;
    const record = { path: `/settings/realtors/${id}`, read: () => api(scene, `/realtors/${id}`) };
    return { ...record, field: 'commission_percent', theirs: 7.5, mine: 12, other: { tax_id: 'SAMPLE-1' } };
  },
  'POST /settings/inbox/:inquiryId stage': async (scene) => ({
    ...(await lead(scene)),
    ...{ field: 'stage', theirs: 'won', mine: 'offer' },
  }),
  'POST /settings/inbox/:inquiryId assign': async (scene) => ({
    ...(await lead(scene)),
    ...{ field: 'agent_id', theirs: scene.roles.otherAgent.agentId, mine: scene.admin.agentId },
  }),
  'POST /settings/inbox/:inquiryId take': async (scene) => {
    const record = await lead(scene);
    await scene.post(record.path, { intent: 'assign', agent_id: '' }, scene.admin);
    const change = { field: 'agent_id', theirs: scene.agent.agentId, mine: scene.admin.agentId };
    return { ...record, ...change, by: 'assign', isOneTap: true };
  },
  'POST /settings/inbox/:inquiryId wish': async (scene) => {
    const id = await scene.inquiry();
    const record = { path: `/settings/inbox/${id}`, read: () => api(scene, `/inquiries/${id}/request`) };
    return { ...record, field: 'wish', theirs: 'flat in Yaba', mine: 'land in Epe' };
  },
  'POST /settings/inbox/:inquiryId followUp': async (scene) => ({
    ...(await lead(scene)),
    ...{ field: 'next_action_on', theirs: inDays(5), mine: inDays(9) },
  }),
  ...Object.fromEntries(
    ['/settings/today', '/settings/today/follow-ups'].map((path) => [
      `POST ${path} followUp`,
      async (scene) => {
        const id = await dueLead(scene);
        const read = () => api(scene, `/inquiries/${id}`);
        return { path, id, read, field: 'next_action_note', theirs: 'Call', mine: 'Write', isOneTap: true };
      },
    ]),
  ),
  'POST /settings/inbox/:inquiryId correct': async (scene) => ({
    ...(await lead(scene)),
    ...{ field: 'phone', theirs: '+2348031110001', mine: '+2348031110002', other: { name: 'Ada Sample' } },
  }),
  ...Object.fromEntries(
    [
      ['/settings/inbox/:inquiryId'],
      ['/settings/inspections', '/settings/inspections'],
      ['/settings/today', '/settings/today'],
    ].flatMap(([pattern, page]) => [
      [
        `POST ${pattern} confirmInspection`,
        async (scene) => ({ ...(await inspection(page)(scene)), ...MEETINGS, by: 'moveInspection' }),
      ],
      [
        `POST ${pattern} moveInspection`,
        async (scene) => ({ ...(await inspection(page)(scene)), ...MEETINGS }),
      ],
    ]),
  ),
  'POST /settings/inbox/:inquiryId scheduleInspection': async (scene) => {
    const { path, fields } = await prepare('POST /settings/inbox/:inquiryId scheduleInspection', scene);
    const read = async () =>
      (await api(scene, '/inspections')).find(
        (one) => path.endsWith(`/${one.inquiry_id}`) && one.state === 'confirmed',
      );
    return {
      path,
      read,
      ...MEETINGS,
      startsBlank: true,
      always: { day: fields.day, time: fields.time, mode: 'video' },
    };
  },
  ...MAILING_EDIT_ROWS,
  'POST /settings/trips/:tripId move': async (scene) => {
    const { id } = await tripOf(scene);
    const record = { path: `/settings/trips/${id}`, read: () => api(scene, `/trips/${id}`) };
    return { ...record, field: 'pickup', theirs: 'Their gate', mine: 'My gate', other: { seats: 30 } };
  },
  'POST /settings/trips/:tripId party': async (scene) => {
    const { trip, id } = await passengerOf(scene);
    const read = async () => (await api(scene, `/trips/${trip}`)).passengers[0];
    return { path: `/settings/trips/${trip}`, id, read, field: 'party', theirs: 3, mine: 4 };
  },
  'POST /settings/sales/:saleId buyer': async (scene) => {
    const { path, read } = await sale(scene);
    const change = { field: 'phone', theirs: '+2348031110001', mine: '+2348031110002' };
    return { path, read: async () => (await read()).buyer, ...change, other: { name: 'Ada Sample' } };
  },
  'POST /settings/sales/:saleId assign': async (scene) => ({
    ...(await sale(scene)),
    ...{ field: 'agent_id', theirs: scene.roles.otherAgent.agentId, mine: scene.admin.agentId },
  }),
  'POST /settings/bank-accounts registration': ({ site }) => ({
    path: '/settings/bank-accounts',
    read: () => getPayingDetails(site.ctx),
    ...{
      field: 'rc_number',
      theirs: 'RC 0000002',
      mine: 'RC 0000003',
      other: { scuml_number: 'SC 0000004' },
    },
    always: { password: PASSWORD },
  }),
  'POST /settings/site/:section save': async ({ site }) => ({
    path: '/settings/site/purpose',
    read: () => getSection(site.ctx, 'purpose'),
    ...{ field: 'vision', theirs: 'Their vision.', mine: 'My vision.', other: { mission: 'My mission.' } },
  }),
  'POST /settings/site/:section reset': async ({ site }) => {
    const read = () => getSection(site.ctx, 'purpose');
    const change = { field: 'vision', theirs: 'Their vision.', mine: (await read()).vision };
    return { path: '/settings/site/purpose', read, ...change, by: 'save', isOneTap: true };
  },
};

/** By reason. Each is a path and the intents of its forms. */
const NO_EDITS = {
  'It makes something new, or saves nothing': [
    '/ subscribe',
    '/*',
    '/contact inquire',
    '/properties/:propertyId inquire',
    '/properties/:propertyId/book book',
    '/properties/:propertyId/trips bookSeats',
    '/realtor/trips bookSeats',
    '/settings/trips schedule',
    '/settings/trips/:tripId add',
    '/settings/inbox/:inquiryId bookTrip',
    '/properties/:propertyId/reserve reserve',
    '/settings/bank-accounts add',
    '/alerts/new request',
    '/requests/new request',
    '/list-with-us offer',
    '/settings/requests tell',
    '/settings/inbox/:inquiryId tell draft',
    '/purchase claim',
    '/settings/my-properties/:propertyId/papers addPaper',
    '/settings/sales/:saleId addPaper',
    '/properties/new save advert',
    '/settings/articles/:articleId preview findProperty',
    '/settings/my-properties duplicate',
    '/settings/add-agent save',
    '/realtor/buyers/new register',
    '/settings/inbox/new add',
    '/settings/sales/new sell',
    '/settings/inbox/:inquiryId note reply',
    '/settings/today reply',
    '/settings/today/follow-ups reply',
    '/settings/team invite',
    '/settings/realtors add',
    '/settings/people find',
    '/settings/people/export',
    '/settings/import begin',
    '/settings/sales/import begin',
    '/settings/backups start',
    '/settings/backups/settings test',
    '/settings/mail test',
    '/settings/mailings begin',
    '/settings/mailings/:mailingId test',
  ],
  'It is about one’s own sign-in, list or subscription, and carries no saved values': [
    '/shortlist add remove',
    '/alerts/confirm confirm',
    '/alerts/end end',
    '/newsletter/confirm confirm',
    '/newsletter/unsubscribe unsubscribe',
    '/setup setup',
    '/login login',
    '/login/code code',
    '/logout logout',
    '/register register',
    '/realtor/account password',
    '/invitation accept',
    '/forgot-password request',
    '/reset-password reset',
    '/settings/password-security password delete-account',
    '/settings/password-security/two-step begin turn-on hide renew turn-off',
    '/settings/password-security/email request cancel confirm',
    '/settings/update-photo upload remove',
    '/settings/inbox readAll',
  ],
  'It sets one of two states, so a colleague’s change is the same change': [
    '/settings/team role confirmer deactivate reactivate reset-two-step',
    '/settings/agents retire restore unconfirmPhone',
    '/settings/realtors/:realtorId suspend restore',
    '/settings/inbox/:inquiryId unread spam notSpam',
    '/settings/my-properties restore',
    '/settings/my-properties/deleted restore',
  ],
  'It is a command, which is checked against the record as it now stands': [
    '/inspection cancel',
    '/trip cancel',
    '/settings/trips/:tripId confirm cancel stop seat release told',
    '/settings/trips/:tripId/manifest attend',
    '/realtor/trips told',
    '/settings/inspections cancelInspection closeInspection',
    '/settings/today cancelInspection closeInspection',
    '/settings/inbox/:inquiryId cancelInspection closeInspection realtor',
    '/settings/my-properties confirm bulk',
    '/settings/my-properties/:propertyId/history confirm',
    '/settings/overview confirm',
    '/settings/site/:section confirmRate',
    '/settings/agents confirmPhone',
    '/settings/collections remind',
    '/settings/mailings/:mailingId send stop hurry retry remove',
    '/settings/payments confirm decline',
    '/settings/sales/:saleId record confirm decline reverse replaceLink allocate',
    '/settings/sales/:saleId lateFee waive reprice plan refund writeOff cancel realtor',
    '/settings/realtors/:realtorId/commission pay reverse',
    '/settings/estates/:propertyId/plots add change',
    '/settings/estates/:propertyId/plots/:plotId hold release',
    '/settings/estates/:propertyId/pictures layout removeLayout progress remove',
    '/settings/team approve approve-realtor reject hand-over',
    '/settings/realtors/:realtorId invite withdraw delete',
    '/settings/import/:importId start publish undo',
    '/settings/sales/import/:importId start undo',
    '/settings/outbox retry retryAll',
  ],
  'Its fields and its secret work only together, so it is refused after a colleague’s change': [
    '/settings/mail save remove',
    '/settings/backups/settings savePassphrase removePassphrase saveBucket removeBucket',
  ],
  'It removes the record': [
    '/settings removeSamples',
    '/settings/my-properties delete',
    '/settings/inbox emptySpam',
    '/settings/inbox/:inquiryId delete remove',
    '/settings/articles/:articleId delete',
    '/settings/bank-accounts remove',
    '/settings/team revoke',
    '/settings/people erase',
    '/settings/my-properties/:propertyId/papers removePaper',
    '/settings/sales/:saleId removePaper',
    '/settings/alerts remove',
    '/settings/subscribers remove',
    '/settings/outbox discard',
  ],
};

export const NO_EDIT_ROWS = Object.values(NO_EDITS)
  .flat()
  .flatMap((line) => {
    const [path, ...intents] = line.split(' ');
    return intents.length > 0 ? intents.map((intent) => `POST ${path} ${intent}`) : `POST ${path}`;
  });
