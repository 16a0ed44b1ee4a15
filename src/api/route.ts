import type { z } from 'zod';
import type { Access, Actor } from '../domain/actor.ts';
import { type Caller } from '../features/accounts/sign-in/devices.server.ts';
import type { JsonSchema } from '../lib/field-schema.ts';
import type { Input } from '../lib/fields.ts';
import type { Context } from '../platform/context.ts';

/** One request to the API. */
export interface Call extends Caller {
  ctx: Context;
  actor: Actor;
  token: string | undefined;
  /** The path's one parameter, such as `{id}`, as text. */
  id: string;
  url: URL;
  idempotencyKey: string | undefined;
  readInput: () => Promise<Input>;
  setHeader: (name: string, value: string) => void;
  /** Replaces or clears the cookie, if that is how the caller sent the token. */
  setToken: (token: string | null) => void;
  setDevice: (device: string) => void;
}

/** A route as data, from which the server and the OpenAPI document are both made. */
export interface ApiRoute {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Under /api. Each does the same. */
  paths: string[];
  summary: string;
  /** Checked before the body is read. The feature checks again, and decides on ownership. */
  access: Access;
  /** Query parameters and their descriptions. With `perPage`, the answer has the paging headers. */
  query?: Record<string, string>;
  input?: z.ZodType;
  /** Fields that this call needs, beyond those that `input` always does. */
  required?: readonly string[];
  /** Further schemas that the body must match, for fields that are needed only sometimes. */
  conditions?: JsonSchema[];
  /** By default 200, or 204 without an `output`. A 201 honours Idempotency-Key. */
  status?: number;
  output?: z.ZodType;
  /** Instead of an `output`: the content types of a file, which `handle` gives as a `Download`. */
  downloads?: string[];
  /** Whether `Location` gives the address of the new record. */
  hasLocation?: boolean;
  /** Gives the `output`, or a stream of its JSON: see `listInParts`. */
  handle: (call: Call) => Promise<unknown>;
}

export const PATH_PARAMETER = /\{(\w+)\}/;

export function successStatus({ status, output, downloads }: ApiRoute): number {
  return status ?? (output || downloads ? 200 : 204);
}
