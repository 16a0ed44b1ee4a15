import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DEVICE_LIFETIME } from '../features/accounts/devices.server.ts';
import { TOKEN_LIFETIME } from '../features/accounts/tokens.server.ts';
import type { Config } from '../platform/config.ts';

export function cookieOptions(config: Config, request: FastifyRequest): CookieSerializeOptions {
  const secure = request.protocol === 'https' || config.publicUrl.startsWith('https:');
  return { path: '/', httpOnly: true, sameSite: 'lax', secure };
}

/** Other schemes are left alone: a proxy in front may use Basic for a gate of its own. */
export function bearerToken(request: FastifyRequest): string | undefined {
  return /^Bearer\b\s*(.*)$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** It outlives signing out, which is when it is needed. */
export function setDeviceCookie(config: Config, reply: FastifyReply, device: string): void {
  reply.setCookie('device', device, {
    ...cookieOptions(config, reply.request),
    maxAge: DEVICE_LIFETIME / 1000,
  });
}

/** Null signs the browser out. */
export function setTokenCookie(config: Config, reply: FastifyReply, token: string | null): void {
  const options = cookieOptions(config, reply.request);
  if (token) reply.setCookie('token', token, { ...options, maxAge: TOKEN_LIFETIME / 1000 });
  else reply.clearCookie('token', options);
}
