export const REFUSAL_STATUS = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  throttled: 429,
  unavailable: 503,
  no_space: 507,
} as const;

export type RefusalKind = keyof typeof REFUSAL_STATUS;
export type FieldErrors = Record<string, string>;

export const TOKEN_INVALID = 'Authorization token missing or invalid';
export const UNEXPECTED = 'An unexpected error occurred';

/** For a bug. The user can quote the request's id, and the log has the rest. */
export function withReference(requestId: string): string {
  return `${UNEXPECTED} (reference ${requestId})`;
}

/** An expected failure whose message is written for the user. Anything else thrown is a fault or a bug. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly kind: RefusalKind,
    message: string,
    readonly fields?: FieldErrors,
  ) {
    super(message);
  }
}

/** By name, since in development and in tests the server and the pages each hold a copy of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal';
}

/** `fees[0][amount]` gives `fees`, `0` and `amount`. */
export function fieldKeys(field: string): string[] {
  return field.split(/[[\]]+/).filter(Boolean);
}

/** `fees[0][amount]` is "amount in fees". A row's key is left out, since it is not the number that a page shows. */
export function fieldInWords(field: string): string {
  return fieldKeys(field)
    .filter((key) => !/^e?\d+$/.test(key))
    .map((key) => key.replace(/_id$/, '').replaceAll('_', ' '))
    .reverse()
    .join(' in ');
}

/** The sentence names each field whose own message does not: by its label, or else in words. */
export function invalid(fields: FieldErrors, labels: Record<string, string> = {}): Refusal {
  const problems = Object.entries(fields).map(([field, message]) => {
    const name = Object.hasOwn(labels, field) ? String(labels[field]) : fieldInWords(field);
    return /^[A-Z"]/.test(message) || message.startsWith(name) ? message : `${name}: ${message}`;
  });
  return new Refusal('invalid', [...new Set(problems)].join('; '), fields);
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
