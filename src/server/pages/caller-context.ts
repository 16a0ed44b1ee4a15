import type { FastifyRequest } from 'fastify';
import { RouterContextProvider } from 'react-router';
import type { Tags } from '../../domain/channels.ts';
import { networkOf } from '../../lib/network.ts';
import type { Config } from '../../platform/config.ts';
import { readCookie } from '../http/session.ts';
import { originTags } from './origin-cookie.ts';
import { referralCodes } from './referral-cookie.ts';

/**
 * The fields of a page's context that tell one caller from another. A page that reads one is never shared.
 * They are in a class, since an object's own getters would keep its whole request until a full garbage collection.
 */
export class CallerContext extends RouterContextProvider {
  wasAsked = false;
  readonly #config: Config;
  readonly #request: FastifyRequest;

  constructor(config: Config, request: FastifyRequest) {
    super();
    this.#config = config;
    this.#request = request;
  }

  #ask(): FastifyRequest {
    this.wasAsked = true;
    return this.#request;
  }

  override get client(): string {
    return networkOf(this.#ask().ip);
  }

  override get device(): string | undefined {
    return readCookie(this.#config, this.#ask(), 'device');
  }

  override get referralCodes(): string {
    return referralCodes(this.#ask());
  }

  override get originTags(): Tags {
    return originTags(this.#ask());
  }
}
