// Merges three ways: what a form showed, what is saved now, and what the form would leave.
import { isDeepStrictEqual as same } from 'node:util';
import { z } from 'zod';
import {
  contentOf,
  Unsettled,
  type Difference,
  type ListPart,
  type Part,
  type Parts,
  type View,
} from '../../lib/edits.ts';
import { fieldKeys, Refusal } from '../../lib/errors.ts';
import type { Input } from '../../lib/fields.ts';
import { isUpload } from '../../lib/upload.ts';
import { digest } from '../secrets.ts';
import { combineLists } from './combine-lists.ts';

/** Bounds the work of combining lists. */
const MAX_ITEMS = 1000;

const shownParts = z.record(z.string(), z.union([z.string(), z.array(z.string()).max(MAX_ITEMS)]));
const editFields = z.object({
  shown: z.string(),
  seen: z.string().optional(),
  keep: z.record(z.string(), z.string()).default({}),
});

type Shown = z.output<typeof shownParts>;
type Edit = Omit<z.output<typeof editFields>, 'shown'> & { shown: Shown };
type Resolution = (input: Input) => Input;

/** A part that someone else changed. Without `mine`, there is nothing to choose. */
interface Change {
  difference: Difference;
  mustBeSeen?: boolean;
  theirs: Resolution;
  mine?: Resolution;
}

function readEdit(given: unknown): Edit {
  try {
    const edit = editFields.parse(given);
    return { ...edit, shown: shownParts.parse(JSON.parse(edit.shown)) };
  } catch {
    throw new Refusal('invalid', 'This form is out of date; copy what you typed, and reload the page');
  }
}

function without(input: Input, [key = '', ...rest]: string[]): Input {
  const { [key]: inner, ...others } = input;
  const isGroup = typeof inner === 'object' && inner !== null;
  return rest.length > 0 && isGroup ? { ...others, [key]: without(inner as Input, rest) } : others;
}

/** A list's texts are long, so those that `other` also has are left out unless only the order differs. */
function viewOf(part: Part, other?: Part): View {
  if (!('items' in part)) {
    const { value, pictures, text = pictures ? '' : value } = part;
    return { text, pictures };
  }
  const own = part.items.filter(({ value }) => !other || !contentOf(other).includes(value));
  const texts = (own.length > 0 ? own : part.items).flatMap(({ text }) => text || []);
  return { text: texts.join('\n\n'), pictures: part.items.flatMap(({ picture }) => picture ?? []) };
}

function listChange(name: string, base: string[], saved: ListPart, sent: ListPart): Change {
  const lists = { theirs: contentOf(saved) as string[], mine: contentOf(sent) as string[] };
  const { theirs, mine } = combineLists(base, lists, saved.hasIds);
  const items = new Map([...sent.items, ...saved.items].map((item) => [item.value, item]));
  const asPart = (values: string[]): ListPart => ({
    ...saved,
    items: values.flatMap((value) => items.get(value) ?? []),
  });
  const change = {
    difference: { name, label: saved.label, theirs: viewOf(saved, sent) },
    theirs: (input: Input) => ({ ...input, [name]: theirs }),
  };
  if (same(theirs, mine)) return change;
  const views = { theirs: viewOf(asPart(theirs), asPart(mine)), mine: viewOf(asPart(mine), asPart(theirs)) };
  return {
    ...change,
    difference: { ...change.difference, ...views },
    mine: (input) => ({ ...input, [name]: mine }),
  };
}

/** With no `base`, it is not known who changed the part, so any difference is a choice. */
function changeOf(
  name: string,
  base: Shown[string] | undefined,
  saved: Part,
  sent?: Part,
): Change | undefined {
  if (same(base, contentOf(saved))) return undefined;
  if (sent ? same(contentOf(sent), contentOf(saved)) : base === undefined) return undefined;
  const change: Change = {
    difference: { name, label: saved.label, theirs: viewOf(saved, sent) },
    mustBeSeen: 'value' in saved && saved.mustBeSeen,
    theirs: (input) =>
      (sent?.fields ?? saved.fields ?? [name]).reduce(
        (rest, field) => without(rest, fieldKeys(field)),
        input,
      ),
  };
  if (!sent || same(base, contentOf(sent))) return change;
  if (Array.isArray(base) && 'items' in saved && 'items' in sent) return listChange(name, base, saved, sent);
  return {
    ...change,
    difference: { ...change.difference, mine: viewOf(sent, saved) },
    mine: (input) => input,
  };
}

/**
 * Gives `input` without the fields that would undo someone else's change, to be saved as a patch. Where
 * both changed a part, it throws a question until the form answers it. Call it under the record's lock.
 *
 * `saved` is the record now, and `sent` is the record as `input` would leave it. A part missing from
 * `sent` is one that the form does not set. Input with no `edit`, such as the API's, comes back as it is.
 */
export function mergeEdits(input: Input, saved: Parts, sent: Parts): Input {
  if (input.edit === undefined) return input;
  const { shown, seen: answered, keep } = readEdit(input.edit);
  const changes = Object.entries(saved).flatMap(
    ([name, part]) => changeOf(name, shown[name], part, sent[name]) ?? [],
  );
  const differences = changes.map(({ difference }) => difference);
  const seen = digest(JSON.stringify(differences.map(({ name }) => [name, contentOf(saved[name] as Part)])));

  const hasSeen = answered === seen;
  const isOpen = ({ difference: { name }, mine, mustBeSeen }: Change): boolean =>
    mine ? !hasSeen || !['mine', 'theirs'].includes(keep[name] ?? '') : Boolean(mustBeSeen) && !hasSeen;
  if (changes.some(isOpen)) {
    const message = hasSeen
      ? 'Choose which to keep wherever you both made a change'
      : 'Someone else changed this after you opened it, so nothing is saved yet';
    throw new Unsettled(message, { differences, seen, hadFile: Object.values(input).some(isUpload) });
  }
  return changes.reduce(
    (merged, { difference, theirs, mine }) =>
      (mine && keep[difference.name] === 'mine' ? mine : theirs)(merged),
    input,
  );
}
