import type { FastifyReply } from 'fastify';
import type { Config } from '../platform/config.ts';
import type { Flash } from '../routes/load-context.ts';
import { cookieOptions } from './session.ts';

export function setFlash(config: Config, reply: FastifyReply, { kind, text }: Flash): void {
  reply.setCookie('flash', `${kind}:${text.slice(0, 400)}`, {
    ...cookieOptions(config, reply.request),
    maxAge: 60,
  });
}

export function takeFlash(config: Config, reply: FastifyReply): Flash | null {
  const stored = reply.request.cookies.flash;
  if (!stored) return null;
  reply.clearCookie('flash', cookieOptions(config, reply.request));
  return {
    kind: stored.startsWith('success:') ? 'success' : 'error',
    text: stored.slice(stored.indexOf(':') + 1),
  };
}
