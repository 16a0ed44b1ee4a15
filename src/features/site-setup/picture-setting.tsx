import { UserRound } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { Checkbox, Field } from '../../ui/fields.tsx';
import about from '../../ui/pictures/about.webp';
import hero from '../../ui/pictures/hero-1280.webp';
import type { Control } from '../content/sections/setting.ts';
import { stillUrl, type Media } from '../media/media.ts';

const FALLBACKS = { logo: '/favicon.svg', hero, about };

interface PictureSettingProps {
  name: string;
  control: Control;
  saved: Media | null;
}

export function PictureSetting({
  name,
  control: { label, hint, fallback },
  saved,
}: PictureSettingProps): ReactElement {
  const [chosen, setChosen] = useState<string>();
  useEffect(() => () => (chosen ? URL.revokeObjectURL(chosen) : undefined), [chosen]);
  const src = chosen ?? (saved ? stillUrl(saved, 320) : fallback && FALLBACKS[fallback]);
  const isWide = fallback === 'hero' || fallback === 'about';
  return (
    <div className="flex gap-4 max-sm:flex-col-reverse sm:items-start">
      <div
        className={`grid h-32 shrink-0 place-items-center overflow-hidden rounded-card border border-line bg-sand text-muted ${isWide ? 'w-52' : 'w-32'}`}
      >
        {src ? (
          <img
            src={src}
            alt={`${label}: ${chosen ? 'chosen' : 'current'}`}
            // Most browsers cannot show a HEIC, which the server can still read.
            onError={() => setChosen(undefined)}
            className={`h-32 w-full ${fallback === 'logo' ? 'bg-edge/60 object-contain p-3' : 'object-cover'}`}
          />
        ) : (
          <UserRound className="size-10" />
        )}
      </div>
      <div className="min-w-0 flex-1">
        <Field name={name} label={label} hint={hint}>
          {(control) => (
            <input
              {...control}
              type="file"
              accept="image/*"
              onChange={({ currentTarget: { files } }) =>
                setChosen(files?.[0] && URL.createObjectURL(files[0]))
              }
            />
          )}
        </Field>
        {saved && (
          <Checkbox
            name={`${name}_reset`}
            label={fallback ? 'Go back to the default picture' : 'Remove this photo'}
          />
        )}
      </div>
    </div>
  );
}
