import { createHmac } from 'node:crypto';
import { digest } from '../../src/platform/secrets.ts';

export const TWO_STEP_PAGE = '/settings/password-security/two-step';
/** The key of RFC 6238's examples. */
export const KEY = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';

/** What an authenticator app shows. Written from RFC 4226, so that it shares nothing with the site's library. */
export function appCode(key, time) {
  const bits = [...key].map((letter) =>
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter).toString(2).padStart(5, '0'),
  );
  const secret = Buffer.from(
    bits
      .join('')
      .match(/.{8}/g)
      .map((byte) => parseInt(byte, 2)),
  );
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(time / 30_000)));
  const mac = createHmac('sha1', secret).update(counter).digest();
  return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

/** Gives an account KEY, turned on or still being set up. */
export async function giveKey({ ctx }, { id, token }, isOn = true) {
  await ctx.db.deleteFrom('two_steps').where('user_id', '=', id).execute();
  const state = isOn
    ? { turned_on_at: ctx.now().toISOString() }
    : { shown_to: digest(token), shown_until: '9999' };
  await ctx.db
    .insertInto('two_steps')
    .values({ user_id: id, secret: KEY, last_step: 0, ...state })
    .execute();
}
