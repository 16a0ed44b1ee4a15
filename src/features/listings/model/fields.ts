// A listing's plain fields: a whole number, a text, a choice or a yes/no, which anyone may see and
// no other field depends on. Types, rows, the API, history, conflicts, import and export follow from here.
import { MAX_ROOMS } from '../../../domain/property-kinds.ts';
import { wholeNumber, yesOrNo, type Rule } from '../../../lib/fields.ts';
import { capitalise } from '../../../lib/text.ts';

export interface PlainField {
  /** It also gives the type. A yes/no starts as no, and any other field as null. */
  rule: Rule<string | number | boolean>;
  label: string;
  /** What a spreadsheet may call it besides its own name, in lower case without punctuation. */
  headings?: RegExp;
}

const rooms = wholeNumber(0, MAX_ROOMS);

/** These are also read from a listing's words, and have a control of their own in the form. */
export const ROOM_FIELDS = {
  bedrooms: {
    rule: rooms,
    label: 'Bedrooms',
    headings: /\b(bed ?rooms?|beds?|bdrms?|brs?)\b|^((no|number) of )?rooms$/,
  },
  bathrooms: { rule: rooms, label: 'Bathrooms', headings: /\b(bath ?rooms?|baths?)\b/ },
  toilets: { rule: rooms, label: 'Toilets', headings: /\b(toilets?|wcs?)\b/ },
} satisfies Record<string, PlainField>;

/** Add a new field last, under the name of its column in the `listings` table. */
export const OTHER_FIELDS = {
  exact_pin: { rule: yesOrNo, label: 'Exact pin' },
  featured: { rule: yesOrNo, label: 'Featured' },
} satisfies Record<string, PlainField>;

type Declared = typeof ROOM_FIELDS & typeof OTHER_FIELDS;
type ValueOf<R> = R extends Rule<infer T> ? ([T] extends [boolean] ? boolean : T | null) : never;
export type PlainName = keyof Declared;
export type PlainFacts = { [Name in PlainName]: ValueOf<Declared[Name]['rule']> };

export const PLAIN_FIELDS: Record<PlainName, PlainField> = { ...ROOM_FIELDS, ...OTHER_FIELDS };

export const namesOf = Object.keys as <Fields extends object>(fields: Fields) => (keyof Fields)[];
export const PLAIN_NAMES = namesOf(PLAIN_FIELDS);
export const isYesOrNo = ({ rule }: PlainField): boolean => rule === yesOrNo;

/** An object with what `make` gives for each field, in the order declared. */
export function mapFields<Name extends string, T>(
  fields: Record<Name, PlainField>,
  make: (field: PlainField) => T,
): Record<Name, T> {
  return Object.fromEntries(namesOf(fields).map((name) => [name, make(fields[name])])) as Record<Name, T>;
}

/** The label of a plain field, or the name of any other in words. */
export function fieldLabel(name: string): string {
  return PLAIN_FIELDS[name as PlainName]?.label ?? capitalise(name).replaceAll('_', ' ');
}
