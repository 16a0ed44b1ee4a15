// The kinds of setting that a section is made of. Each holds its control, its rule and its default.
import { z } from 'zod';
import { phoneNumber } from '../../../domain/phone.server.ts';
import { socialLinks, socialLinksInput } from '../../../domain/social-schema.ts';
import type { SocialLinks } from '../../../domain/social.ts';
import {
  emailAddress,
  line,
  optional,
  paragraphs,
  recordId,
  required,
  yesOrNo,
  type Rule,
} from '../../../lib/fields.ts';
import type { Media } from '../../media/media.ts';
import type { Control } from './setting.ts';

export interface Setting<T> {
  control: Control;
  initial: T;
  schema: z.ZodType<T>;
  /** Of each entry, in a list. */
  entry?: Settings;
  /** Otherwise a post without its field makes it blank. */
  isKeptIfLeftOut?: true;
}

export type Settings = Record<string, Setting<unknown>>;
export type Values<S extends Settings> = { [Key in keyof S]: S[Key]['initial'] };

export interface Section<S extends Settings = Settings> {
  title: string;
  summary: string;
  /** Its heading on the overview. */
  group: string;
  /** The public page that shows it. A section without one stays off the checklist. */
  page?: string;
  settings: S;
  /** What is left to do even after it has been saved. */
  unfinished?(values: Values<S>): string | false;
}

export function section<S extends Settings>(definition: Section<S>): Section<S> {
  return definition;
}

type Look = Partial<Pick<Control, 'kind' | 'hint' | 'rows'>>;

/** A value of any rule that must be given. */
export function needed<T>(label: string, rule: Rule<T>, initial: T, look: Look = {}): Setting<T> {
  return {
    control: { kind: 'text', label, ...look },
    initial,
    schema: required(rule, `${label} is required`),
  };
}

/** A value of any rule that may be left blank, and is then `blank`. */
export function blankable<T, Blank>(
  label: string,
  rule: Rule<T>,
  blank: Blank,
  look: Look = {},
): Setting<T | Blank> {
  return {
    control: { kind: 'text', label, ...look },
    initial: blank,
    schema: optional(rule).transform((value) => value ?? blank),
  };
}

interface TextOptions extends Pick<Control, 'hint' | 'rows'> {
  mayBeBlank?: boolean;
}

/** One line, or paragraphs when it has `rows`. */
export function text(
  label: string,
  max: number,
  initial = '',
  { mayBeBlank, ...options }: TextOptions = {},
): Setting<string> {
  const rule = (options.rows ? paragraphs : line)(label, max);
  const look: Look = { kind: options.rows ? 'paragraphs' : 'line', ...options };
  return mayBeBlank ? { ...blankable(label, rule, '', look), initial } : needed(label, rule, initial, look);
}

export function phone(label: string, hint?: string): Setting<string> {
  return blankable(label, phoneNumber, '', { kind: 'tel', hint });
}

export function email(label: string, hint?: string): Setting<string> {
  return blankable(label, emailAddress, '', { kind: 'email', hint });
}

export function agent(label: string, hint?: string): Setting<number | null> {
  return blankable(label, recordId, null, { kind: 'agent', hint });
}

export function tick(label: string, initial: boolean, hint?: string): Setting<boolean> {
  return { ...blankable(label, yesOrNo, false, { kind: 'tick', hint }), initial };
}

/** Its key must be `social_links`. */
export function social(initial: SocialLinks): Setting<SocialLinks> {
  return {
    control: { kind: 'social', label: 'Social links' },
    initial,
    schema: socialLinksInput.transform((given) => socialLinks('{}', given)),
  };
}

/** Null until one is uploaded. It cannot be part of a list. */
export function picture(label: string, hint: string, fallback?: Control['fallback']): Setting<Media | null> {
  return { control: { kind: 'picture', label, hint, fallback }, initial: null, schema: z.null() };
}

export function controlsOf(settings: Settings): Record<string, Control> {
  return Object.fromEntries(Object.entries(settings).map(([key, { control }]) => [key, control]));
}

export function list<S extends Settings>(
  label: string,
  { noun, max, hint, entry }: { noun: string; max: number; hint?: string; entry: S },
  initial: Values<S>[],
): Setting<Values<S>[]> {
  return {
    control: { kind: 'list', label, hint, list: { noun, max, controls: controlsOf(entry) } },
    initial,
    entry,
    schema: z.never(),
  };
}
