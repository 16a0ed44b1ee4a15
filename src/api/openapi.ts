import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { successStatus, type ApiRoute } from './route.ts';

type Json = Record<string, unknown>;

export const failureOutput = z
  .strictObject({
    error: z.string(),
    fields: z.record(z.string(), z.string()).optional().describe('Only on a 400.'),
  })
  .meta({ id: 'Failure' });

/** Schemas that have an id are moved into `components`, and referred to. */
function toSchema(schema: z.ZodType, io: 'input' | 'output', components: Json): Json {
  // Wrapped, so that a schema with an id is a reference even at the top.
  const converted = JSON.stringify(z.toJSONSchema(z.array(schema), { io, unrepresentable: 'any' }));
  const { $defs, items } = JSON.parse(converted.replaceAll('"#/$defs/', '"#/components/schemas/')) as Json;
  Object.assign(components, $defs);
  return items as Json;
}

function parameters(route: ApiRoute, path: string): Json[] {
  const text = { type: 'string' };
  const all: Json[] = Object.entries(route.query ?? {}).map(([name, description]) => ({
    name,
    in: 'query',
    description,
    schema: text,
  }));
  if (path.includes('{id}')) all.push({ name: 'id', in: 'path', required: true, schema: text });
  if (route.status === 201) {
    const description = 'Repeating a call with the same key and content creates nothing more.';
    all.push({ name: 'Idempotency-Key', in: 'header', description, schema: { ...text, maxLength: 255 } });
  }
  return all;
}

function operation(route: ApiRoute, path: string, components: Json): Json {
  const answer = (schema: z.ZodType): Json => ({
    'application/json': { schema: toSchema(schema, 'output', components) },
  });
  const schema = route.input && {
    ...toSchema(route.input, 'input', components),
    ...(route.required && { required: route.required }),
  };
  return {
    operationId:
      route.method.toLowerCase() + path.replace(/\W+(\w?)/g, (_, next: string) => next.toUpperCase()),
    summary: route.summary + (route.access === 'admin' ? ' Administrators only.' : ''),
    security: [{ bearer: [] }, { cookie: [] }, ...(route.access === 'public' ? [{}] : [])],
    parameters: parameters(route, path),
    requestBody: schema && { content: { 'application/json': { schema }, 'multipart/form-data': { schema } } },
    responses: {
      [successStatus(route)]: { description: 'Success', content: route.output && answer(route.output) },
      default: { description: 'Failure', content: answer(failureOutput) },
    },
  };
}

export function openApiDocument(routes: ApiRoute[], publicUrl: string): Json {
  const [paths, schemas]: [Record<string, Json>, Json] = [{}, {}];
  for (const route of routes) {
    for (const path of route.paths) {
      (paths[`/api${path}`] ??= {})[route.method.toLowerCase()] = operation(route, path, schemas);
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Ulo', version: manifest.version, description: manifest.description },
    servers: [{ url: publicUrl }],
    paths,
    components: {
      schemas,
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: 'token' },
      },
    },
  };
}
