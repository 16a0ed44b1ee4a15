// Zod building blocks for input that arrives as form text or as JSON. In an optional field,
// blank means "clear it" (null) and absent means "leave it" (undefined).
import { z } from 'zod';
import { invalid, type FieldErrors } from './errors.ts';
import { fieldSchema, listSchema, otherForm, type JsonSchema } from './field-schema.ts';
import { accept, refuse, valueOf, type Reader } from './reading.ts';
import { formatNumber, singleSpaced, squash } from './text.ts';

export type Input = Record<string, unknown>;

/** A reader, with the JSON Schema of its usual form, for the API's documentation. */
export interface Rule<T> {
  read: Reader<T>;
  doc?: JsonSchema;
  /** Whether surrounding spaces and control characters are part of the value. */
  verbatim?: boolean;
}

/** Drops control characters and broken surrogates, which PostgreSQL and mail headers refuse. */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, '')
    .trim();
}

function field<T, Blank>(rule: Rule<T>, whenBlank: Reader<Blank>): z.ZodType<T | Blank> {
  const wrongType = (value: unknown): string => {
    const blank = whenBlank('');
    if (value === undefined && !blank.ok) return blank.reason;
    return Array.isArray(value) ? 'must be given once' : 'must be text or a number';
  };
  return z
    .custom<string | number | boolean | null>(
      (value) => value === null || ['string', 'number', 'boolean'].includes(typeof value),
      { error: (issue) => wrongType(issue.input) },
    )
    .transform((value, context) => {
      // A JSON number has no thousands separator: the added zero keeps 1.234 from reading as one.
      const raw = typeof value === 'number' ? String(value).replace(/\.\d{3}$/, '$&0') : String(value ?? '');
      const text = rule.verbatim ? raw : cleanText(raw);
      const reading = text === '' ? whenBlank(text) : rule.read(text);
      if (reading.ok) return reading.value;
      context.addIssue({ code: 'custom', message: reading.reason });
      return z.NEVER;
    })
    .meta(fieldSchema(rule.doc, whenBlank('').ok ? 'optional' : 'required'));
}

export function required<T>(rule: Rule<T>, message: string): z.ZodType<T> {
  return field<T, never>(rule, () => refuse(message));
}

export function optional<T>(rule: Rule<T>): z.ZodOptional<z.ZodType<T | null>> {
  return field(rule, () => accept(null)).optional();
}

export function paragraphs(name: string, max: number, min = 1): Rule<string> {
  return {
    doc: { minLength: min, maxLength: max },
    read(text) {
      if (text.length < min) return refuse(`${name} must be at least ${min} characters`);
      if (text.length > max) return refuse(`${name} must be at most ${formatNumber(max)} characters`);
      return accept(text);
    },
  };
}

/** Text on one line: line breaks become spaces. */
export function line(name: string, max: number, min = 1): Rule<string> {
  const { read, doc } = paragraphs(name, max, min);
  return { doc, read: (text) => read(singleSpaced(text)) };
}

/** One of `choices`, whatever its case or spacing. */
export function choice<const T extends string>(
  choices: readonly T[],
  aliases: Record<string, T> = {},
): Rule<T> {
  const byKey = new Map([
    ...choices.map((value) => [squash(value), value] as const),
    ...Object.entries(aliases),
  ]);
  return {
    doc: { enum: choices },
    read(text) {
      const value = byKey.get(squash(text));
      return value === undefined ? refuse(`must be one of: ${choices.join(', ')}`) : accept(value);
    },
  };
}

export function wholeNumber(min: number, max: number): Rule<number> {
  return {
    doc: { type: 'integer', minimum: min, maximum: max },
    read: (text) =>
      /^\d+(\.0+)?$/.test(text) && Number(text) >= min && Number(text) <= max
        ? accept(Number(text))
        : refuse(`must be a whole number from ${min} to ${formatNumber(max)}`),
  };
}

/** Bounded by PostgreSQL's integer, beyond which a query is an error rather than a miss. */
export const recordId: Rule<number> = wholeNumber(1, 2 ** 31 - 1);

/** The id in an address or a form. Anything else is 0, which no record has. */
export function readId(value: unknown): number {
  return (['string', 'number'].includes(typeof value) && valueOf(recordId.read(String(value)))) || 0;
}

export const yesOrNo: Rule<boolean> = {
  doc: { type: 'boolean' },
  read(text) {
    if (/^(true|on|yes|1)$/i.test(text)) return accept(true);
    return /^(false|off|no|0)$/i.test(text) ? accept(false) : refuse('must be true or false');
  },
};

/** An address copied from a contact list or a chat often comes wrapped in direction marks. */
export function withoutInvisibles(address: string): string {
  return address.replace(/\p{Cf}/gu, '').trim();
}

export const emailAddress: Rule<string> = {
  doc: { format: 'email', maxLength: 254 },
  read(typed) {
    const text = withoutInvisibles(typed);
    return text.length <= 254 && z.regexes.email.test(text)
      ? accept(text.toLowerCase())
      : refuse('Invalid email address');
  },
};

/** A form sends a list as a repeated field, and one blank entry for an empty list. */
export function asList(value: unknown): unknown[] {
  return (Array.isArray(value) ? (value as unknown[]) : [value]).filter(
    (item) => item != null && item !== '',
  );
}

export function listOf<T>(rule: Rule<T>, max: number): z.ZodOptional<z.ZodType<T[]>> {
  const items = z.array(required(rule, 'must not be blank')).max(max, `must have at most ${max} entries`);
  return z
    .unknown()
    .meta(listSchema(fieldSchema(rule.doc, 'optional'), max))
    .transform(asList)
    .pipe(items)
    .transform((list) => [...new Set(list)])
    .optional();
}

function fromJson(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value);
  } catch {
    return value.trim() || undefined;
  }
}

/** What the API's documentation says of an object that may also come as JSON text. */
function orJsonText(object: z.ZodType): JsonSchema {
  const { $schema, ...usual } = z.toJSONSchema(object, { io: 'input', unrepresentable: 'any' });
  return { anyOf: [usual, otherForm('AsText'), otherForm('Blank')] };
}

/** Fields that belong together. In multipart they may come as one field of JSON. */
export function groupOf<Group>(group: z.ZodType<Group>): z.ZodOptional<z.ZodType<Group | undefined>> {
  return z
    .unknown()
    .meta(orJsonText(group))
    .transform((value): unknown => fromJson(value) ?? undefined)
    .pipe(group.optional())
    .optional();
}

/** A list of objects, as JSON, as one field of JSON text, or as a form's rows. */
export function rowsOf<Row>(row: z.ZodType<Row>, max: number): z.ZodOptional<z.ZodType<Row[]>> {
  return z
    .unknown()
    .meta(listSchema(orJsonText(row), max))
    .transform((value) => asList(fromJson(value)))
    .pipe(z.array(row).max(max, `must have at most ${max} entries`))
    .optional();
}

/** The first problem of each field, under the name that a form gives it: `social_links[facebook]`. */
export function fieldErrors(error: z.ZodError): FieldErrors {
  const fields: FieldErrors = {};
  for (const { path, message } of error.issues) {
    const [first = 'body', ...rest] = path.filter(
      (key, at) => typeof key === 'string' || at < path.length - 1,
    );
    fields[String(first) + rest.map((key) => `[${String(key)}]`).join('')] ??= message;
  }
  return fields;
}

export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (!result.success) throw invalid(fieldErrors(result.error));
  return result.data;
}
