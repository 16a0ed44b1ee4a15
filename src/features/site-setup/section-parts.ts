import { socialParts, type SocialLinks } from '../../domain/social.ts';
import type { Part, Parts } from '../../lib/edits.ts';
import type { Input } from '../../lib/fields.ts';
import type { Control } from '../content/sections/setting.ts';
import { stillUrl, type Media } from '../media/media.ts';
import type { SectionDraft } from './views.ts';

type Content = Pick<SectionDraft, 'controls' | 'values' | 'agents'>;

function inWords({ kind }: Control, value: unknown, agents: Content['agents']): string {
  if (kind === 'tick') return value ? 'Yes' : 'No';
  if (kind === 'agent') return agents.find(({ id }) => id === value)?.name ?? '';
  return String((value as string | number | null) ?? '');
}

function partOf(control: Control, value: unknown, agents: Content['agents']): Part {
  const { kind, label, list } = control;
  if (list) {
    const controls = Object.entries(list.controls);
    const items = (value as Input[]).map((entry) => ({
      // Naming the keys fixes their order.
      value: JSON.stringify(entry, Object.keys(list.controls)),
      text: controls.flatMap(([key, own]) => inWords(own, entry[key], agents) || []).join('\n'),
    }));
    return { label, items };
  }
  if (kind !== 'picture')
    return { label, value: JSON.stringify(value), text: inWords(control, value, agents) };
  const picture = value as Media | null;
  return { label, value: picture?.id ?? '', pictures: picture ? [stillUrl(picture, 320) ?? ''] : [] };
}

/** A part for each setting that `values` has. */
export function sectionParts({ controls, values, agents }: Content): Parts {
  const settings = Object.entries(controls).filter(([name]) => name in values);
  return Object.fromEntries(
    settings.flatMap(([name, control]) =>
      control.kind === 'social'
        ? Object.entries(socialParts(values[name] as SocialLinks))
        : [[name, partOf(control, values[name], agents)] as const],
    ),
  );
}

/** The whole section as one part, for restoring its defaults. */
export function versionPart(version: string, text = 'What they saved'): Parts {
  return { version: { label: 'This section', value: version, text } };
}
