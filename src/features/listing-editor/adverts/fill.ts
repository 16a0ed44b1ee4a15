// Puts a reading into the form's values, and takes it out again. Runs in the browser and on the server.
import { fieldKeys } from '../../../lib/errors.ts';
import type { FormValues } from '../../../ui/draft-store.ts';
import { namesOf, ROOM_FIELDS } from '../../listings/model/fields.ts';
import type { AdvertField, AdvertReading } from './advert.ts';

export interface Filled extends AdvertField {
  before: string;
  /** The agent has edited or confirmed it. */
  isSeen?: boolean;
}

/** Travels in the form as JSON, so that it outlasts a reload or a refusal. */
export interface Filling {
  filled: Filled[];
  /** The lines that it put in the private notes, and that have not been moved. */
  held: string[];
  notes: string[];
}

export const FILLING = 'advert_filling';
const AMENITY = 'features';
const PRIVATE = 'private_notes';
/** What these hold before anyone chooses. */
const UNCHOSEN: Partial<Record<string, string>> = {
  property_type: 'house',
  status: 'For Sale',
  currency: 'NGN',
};
/** A field is not filled if one that it depends on holds something other than the advert says. */
const DEPENDS: [RegExp, string[]][] = [
  [/^(property_type|sub_type)$/, ['property_type', 'sub_type']],
  [/^(city|area|location)$/, ['state', 'city']],
  [/^(status|currency|price_basis|price)$/, ['price', 'status']],
  ...namesOf(ROOM_FIELDS).map((room): [RegExp, string[]] => [RegExp(`^${room}`), [room, `${room}_other`]]),
  [/^payment_plans/, ['payment_plans[0][months]', 'payment_plans[0][price]']],
];

function rivalsOf(name: string): string[] {
  const row = /^fees\[\d+\]/.exec(name)?.[0];
  if (row) return [`${row}[name]`, `${row}[amount]`];
  return [name, ...(DEPENDS.find(([pattern]) => pattern.test(name))?.[1] ?? [])];
}

function textAt(values: FormValues, name: string): string {
  const value = fieldKeys(name).reduce<unknown>(
    (node, key) => (node as FormValues | undefined)?.[key],
    values,
  );
  return typeof value === 'string' ? value.replaceAll('\r\n', '\n') : '';
}

function withText(node: unknown, [key, ...rest]: string[], text: string): unknown {
  if (key === undefined) return text;
  const inner = withText((node as FormValues | undefined)?.[key], rest, text);
  if (!/^\d\d?$/.test(key)) return { ...(node as FormValues), [key]: inner };
  return Object.assign(Array.isArray(node) ? [...(node as unknown[])] : [], { [key]: inner });
}

function ticked(values: FormValues): unknown[] {
  return [values[AMENITY] ?? []].flat();
}

export function stillHolds(values: FormValues, { name, value }: Filled): boolean {
  return name === AMENITY ? ticked(values).includes(value) : textAt(values, name) === value;
}

function isFilled(entry: Partial<Filled> | null): boolean {
  const texts = [entry?.name, entry?.value, entry?.before, entry?.label ?? ''];
  return (
    texts.every((text) => typeof text === 'string') && /^\w{1,30}(\[\d\d?\]\[\w+\])?$/.test(entry?.name ?? '')
  );
}

export function fillingOf(values: FormValues | undefined): Filling | undefined {
  try {
    // A draft from an earlier release has no `held`.
    const {
      filled,
      notes,
      held = [],
    } = JSON.parse(values?.[FILLING] as string) as Omit<Filling, 'held'> & Partial<Filling>;
    return {
      filled: filled.slice(0, 200).filter(isFilled),
      held: held.filter((line) => typeof line === 'string'),
      notes: notes.filter((note) => typeof note === 'string'),
    };
  } catch {
    return undefined;
  }
}

/** Takes out what the advert put in, except where it has been edited since. */
export function undoFilling(values: FormValues): FormValues {
  let next: FormValues = { ...values, [FILLING]: '' };
  for (const entry of fillingOf(values)?.filled ?? []) {
    if (!stillHolds(next, entry)) continue;
    if (entry.name === AMENITY) next[AMENITY] = ticked(next).filter((name) => name !== entry.value);
    else next = withText(next, fieldKeys(entry.name), entry.before) as FormValues;
  }
  return next;
}

function withFilling(values: FormValues, change: Partial<Filling>): FormValues {
  const filling = { filled: [], held: [], notes: [], ...fillingOf(values), ...change };
  return { ...values, [FILLING]: JSON.stringify(filling) };
}

export function confirmFilling(values: FormValues): FormValues {
  const filled = fillingOf(values)?.filled.map((entry) => ({ ...entry, isSeen: true })) ?? [];
  return withFilling(values, { filled, notes: [] });
}

/** Moves a held line from the private notes to the end of the description. Undo still takes out both. */
export function publishLine(values: FormValues, at: number): FormValues {
  const filling = fillingOf(values);
  const line = filling?.held[at];
  if (!filling || line === undefined) return values;
  const held = filling.held.filter((_, index) => index !== at);
  const lines = textAt(values, PRIVATE).split('\n');
  const place = lines.lastIndexOf(line);
  if (place < 0)
    return withFilling(values, {
      held,
      notes: [...filling.notes, `“${line}” was not moved, since you have changed it in Private notes.`],
    });
  const before = textAt(values, 'description');
  const texts: Record<string, string> = {
    description: before.trim() ? `${before}\n${line}` : line,
    [PRIVATE]: lines.filter((_, index) => index !== place).join('\n'),
  };
  const filled = filling.filled.map((entry) =>
    stillHolds(values, entry) ? { ...entry, value: texts[entry.name] ?? entry.value } : entry,
  );
  if (!filled.some(({ name }) => name === 'description'))
    filled.push({ name: 'description', value: texts.description ?? '', before, isSeen: true });
  return withFilling({ ...values, ...texts }, { filled, held });
}

/** Says what the advert gives for each field that was left as the agent had it. */
function keptNotes(kept: AdvertField[]): string[] {
  const named = kept.flatMap(({ name, label, value }) => {
    if (!label) return [];
    return name === 'description' ? 'its description' : `${label} “${value}”`;
  });
  return named.length > 0
    ? [`What you had entered is kept, so these from the advert are not used: ${named.join('; ')}.`]
    : [];
}

/** Fills what is blank. It replaces an earlier advert's values, and never what was typed. */
export function fillForm(current: FormValues, { fields, amenities, held, notes }: AdvertReading): FormValues {
  if (fields.length === 0) return withFilling(current, { notes });
  const typed = undoFilling(current);
  const read = new Map(fields.map(({ name, value }) => [name, value]));
  const differs = (name: string): boolean => {
    const text = textAt(typed, name).trim();
    if (name === 'price_basis' || name === PRIVATE || (name === 'status' && !read.has(name))) return false;
    return text !== '' && text !== UNCHOSEN[name] && text !== read.get(name);
  };
  const kept = fields.filter(({ name }) => rivalsOf(name).some(differs));
  let values = typed;
  const filled: Filled[] = [];
  for (const field of fields.filter((one) => !kept.includes(one))) {
    const before = textAt(typed, field.name);
    const value = field.name === PRIVATE && before ? `${before}\n${field.value}` : field.value;
    values = withText(values, fieldKeys(field.name), value) as FormValues;
    filled.push({ ...field, value, before });
  }
  const added = amenities.filter((name) => !ticked(typed).includes(name));
  filled.push(...added.map((value) => ({ name: AMENITY, value, before: '' })));
  return withFilling(
    { ...values, [AMENITY]: [...ticked(typed), ...added] },
    { filled, held, notes: [...keptNotes(kept), ...notes] },
  );
}
