// Site trips. Rows are as in page-rows.ts.
import { succeed } from '../estates.ts';
import { inDays, makeTrip, passenger, tripPlan } from '../trips.ts';
import { freshEmail } from './scene.ts';

let serial = 0;
const someone = () => passenger(++serial, { email: freshEmail(), party: 2 });

export const tripOf = ({ site, agent }) =>
  makeTrip(site, agent, { seats: 60, weekly_until: inDays(site, 10) });

export async function passengerOf(scene, fields) {
  const trip = (await tripOf(scene)).id;
  const seat = await succeed(scene.site, `POST /api/trips/${trip}/bookings`, undefined, {
    ...someone(),
    ...fields,
  });
  return { trip, id: seat.id, query: new URL(seat.status_url).search };
}

const waiting = (scene) => passengerOf(scene, { name: 'www.example.com' });

async function afterwards(scene) {
  const booked = await passengerOf(scene);
  const starts_at = '2020-01-04T09:00:00.000Z';
  await scene.site.ctx.db.updateTable('trips').set({ starts_at }).where('id', '=', booked.trip).execute();
  return booked;
}

async function untold(scene) {
  const booked = await passengerOf(scene);
  await succeed(scene.site, `PATCH /api/trips/${booked.trip}`, scene.agent, { state: 'confirmed' });
  return booked;
}

const from = (make, request) => async (scene) => request(await make(scene), scene);
const onTrip = (body) => from(tripOf, ({ id }, scene) => ({ id, body: body?.(scene) }));
const byForm = (make, body) => from(make, ({ trip, id }) => ({ id: trip, body: { id, ...body } }));
const byCall = (make, body) => from(make, ({ id }) => ({ id, body }));
const byLink = (path) => from(passengerOf, ({ query }) => ({ path: path + query }));
const plan = async ({ site, agent }) => ({
  body: await tripPlan(site, agent, { weekly_until: inDays(site, 10) }),
});
const move = ({ site }) => ({ day: inDays(site, 4), time: '09:00', pickup: 'Sample Square', seats: 20 });
const booking = from(tripOf, ({ id, property_id }) => ({
  id: property_id,
  body: { ...someone(), trip: `${id}.1` },
}));
const estate = from(tripOf, ({ property_id }) => ({ id: property_id }));
const seen = onTrip(() => ({ version: 1 }));
const page = from(untold, ({ trip }) => ({ id: trip }));

export const TRIP_ROWS = {
  'GET /api/estates/{id}/trips': ['anyone', estate],
  'POST /api/trips/{id}/bookings': ['anyone', onTrip(someone)],
  'GET /api/trips': ['staff', from(tripOf, () => ({}))],
  'POST /api/trips': ['owner', plan],
  'GET /api/trips/{id}': ['staff', page],
  'PATCH /api/trips/{id}': ['owner', onTrip((scene) => ({ ...move(scene), state: 'confirmed' }))],
  'POST /api/trips/{id}/stop': ['owner', onTrip()],
  'POST /api/trips/{id}/passengers': ['staff', onTrip(someone)],
  'PATCH /api/passengers/{id}': ['owner', byCall(waiting, { state: 'booked', party: 3 })],
  'PUT /api/passengers/{id}/attendance': ['staff', byCall(afterwards, { attendance: 'came' })],
  'PUT /api/passengers/{id}/told': ['owner', byCall(untold, { news: '1' })],
  'GET /properties/:propertyId/trips': ['anyone', estate],
  'POST /properties/:propertyId/trips bookSeats': ['anyone', booking],
  'GET /trip': ['anyone', byLink('/trip')],
  'POST /trip cancel': ['anyone', byLink('/trip')],
  'GET /trip/calendar': ['anyone', byLink('/trip/calendar')],
  'GET /settings/trips': ['staff', from(untold, () => ({}))],
  'POST /settings/trips schedule': ['owner', plan],
  'GET /settings/trips/:tripId': ['staff', page],
  'POST /settings/trips/:tripId move': ['owner', onTrip(move)],
  'POST /settings/trips/:tripId confirm': ['owner', seen],
  'POST /settings/trips/:tripId cancel': ['owner', seen],
  'POST /settings/trips/:tripId stop': ['owner', onTrip()],
  'POST /settings/trips/:tripId add': ['staff', onTrip(someone)],
  'POST /settings/trips/:tripId seat': ['owner', byForm(waiting)],
  'POST /settings/trips/:tripId party': ['owner', byForm(passengerOf, { party: 3 })],
  'POST /settings/trips/:tripId release': ['owner', byForm(passengerOf)],
  'POST /settings/trips/:tripId told': ['owner', byForm(untold, { news: '1' })],
  'GET /settings/trips/:tripId/manifest': ['staff', from(afterwards, ({ trip }) => ({ id: trip }))],
  'POST /settings/trips/:tripId/manifest attend': ['staff', byForm(afterwards, { attendance: 'came' })],
  'POST /settings/inbox/:inquiryId bookTrip': [
    'owner',
    from(tripOf, async ({ id }, { inquiry }) => ({
      id: await inquiry(),
      body: { trip: `${id}.1`, party: 2 },
    })),
  ],
  'GET /realtor/trips': [
    'realtor',
    from(tripOf, async ({ id }, { site, realtor }) => {
      await succeed(site, `POST /api/trips/${id}/bookings`, realtor, someone());
    }),
  ],
  'POST /realtor/trips bookSeats': ['realtor', booking],
  'POST /realtor/trips told': [
    'realtor',
    from(tripOf, async ({ id }, { site, realtor }) => {
      const seat = await succeed(site, `POST /api/trips/${id}/bookings`, realtor, someone());
      return { body: { id: seat.id, news: '0' } };
    }),
  ],
};
