import type { KeyboardEvent, ReactElement } from 'react';
import type { SocialLinks } from '../../domain/social.ts';
import { formatNumber } from '../../lib/text.ts';
import { Checkbox, SelectField, TextArea, TextField, type Option } from '../../ui/fields.tsx';
import { SocialFields } from '../../ui/social-fields.tsx';
import type { Control } from '../content/sections/setting.ts';
import type { Media } from '../media/media.ts';
import { PictureSetting } from './picture-setting.tsx';
import type { SectionDraft } from './views.ts';

export interface SettingFieldProps {
  name: string;
  control: Control;
  saved: unknown;
  agents: SectionDraft['agents'];
}

/** About as many as fit across a phone. */
const LETTERS_IN_A_ROW = 30;

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.querySelector<HTMLElement>('[type=submit]')?.click();
}

/** The control of any setting but a list. */
export function SettingField({ name, control, saved, agents }: SettingFieldProps): ReactElement {
  const { kind, label, hint, rows = 0 } = control;
  const field = { name, label, hint, defaultValue: saved as string | number | null | undefined };
  switch (kind) {
    case 'picture':
      return <PictureSetting name={name} control={control} saved={saved as Media | null} />;
    case 'social':
      return <SocialFields saved={saved as SocialLinks} />;
    case 'line':
      // An input would hide the end of a long one. The server turns any line break into a space.
      return (
        <TextArea
          {...field}
          rows={Math.ceil(String(field.defaultValue ?? '').length / LETTERS_IN_A_ROW) || 1}
          style={{ fieldSizing: 'content', resize: 'none' }}
          enterKeyHint="go"
          onKeyDown={submitOnEnter}
        />
      );
    case 'paragraphs':
      // It grows with its text, since a box that scrolls inside the page traps a thumb. A browser that cannot keeps `rows`.
      return (
        <TextArea {...field} rows={rows} style={{ fieldSizing: 'content', minHeight: `${rows + 1}lh` }} />
      );
    case 'number':
      return <TextField {...field} inputMode="decimal" autoComplete="off" />;
    case 'amount':
      return <TextField {...field} defaultValue={formatNumber(saved as number, 2)} autoComplete="off" />;
    case 'tick':
      return (
        <div>
          <Checkbox name={name} label={label} defaultChecked={saved === true} />
          {hint && <p className="hint mt-0">{hint}</p>}
        </div>
      );
    case 'agent': {
      const options: Option[] = [['', 'No agent'], ...agents.map(({ id, name }): Option => [id, name])];
      if (typeof saved === 'number' && !agents.some(({ id }) => id === saved))
        options.push([saved, 'A former agent']);
      return <SelectField {...field} options={options} />;
    }
    default:
      return <TextField {...field} type={kind === 'hours' ? 'text' : kind} autoComplete="off" />;
  }
}
