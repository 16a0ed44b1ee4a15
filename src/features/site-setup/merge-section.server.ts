import { invalid } from '../../lib/errors.ts';
import type { Input } from '../../lib/fields.ts';
import { mergeEdits } from '../../platform/edits/merge-edits.ts';
import { sectionParts } from './section-parts.ts';
import type { SectionDraft } from './views.ts';

/**
 * The settings to store, once someone else's newer changes are let stand. `sent` is what the form
 * reads as. It has a picture only where that changes, and so has the result.
 */
export function mergeSection(saved: SectionDraft, form: Input, sent: Input): Input {
  const { controls, values } = saved;
  // The form's files go along, since a question says when one must be chosen again.
  const files = Object.entries(form).filter(([name]) => controls[name]?.kind === 'picture');
  const given = {
    ...sent,
    ...Object.fromEntries(files.map(([name, file]) => [`${name} file`, file])),
    edit: form.edit,
  };
  const patch = mergeEdits(given, sectionParts(saved), sectionParts({ ...saved, values: sent }));

  const merged: Input = {};
  for (const [name, { kind, label, list }] of Object.entries(controls)) {
    if (!(name in patch)) {
      if (kind !== 'picture') merged[name] = values[name];
    } else if (kind === 'social') {
      merged[name] = { ...(values[name] as Input), ...(patch[name] as Input) };
    } else if (list && patch[name] !== sent[name]) {
      const entries = patch[name] as string[];
      if (entries.length > list.max)
        throw invalid({
          [name]: `${label} can have at most ${list.max} entries, and someone else has added some`,
        });
      merged[name] = entries.map((entry) => JSON.parse(entry) as unknown);
    } else merged[name] = patch[name];
  }
  return merged;
}
