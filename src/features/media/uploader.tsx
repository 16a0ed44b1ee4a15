import { ChevronLeft, ChevronRight, Film, ImagePlus, X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { Field } from '../../ui/fields.tsx';
import { useSubmitted } from '../../ui/form.tsx';
import { useHydrated } from '../../ui/use-hydrated.ts';
import { MAX_FILES, MAX_PHOTO_BYTES, MAX_VIDEO_BYTES, megabytes } from './limits.ts';
import { stillUrl, type Media } from './media.ts';
import { useUploads, type Item, type Uploads } from './use-uploads.ts';

const LIMITS = `Up to ${MAX_FILES} files: photos to ${megabytes(MAX_PHOTO_BYTES)}, videos to ${megabytes(MAX_VIDEO_BYTES)}.`;

function Tile({ item, position, uploads }: { item: Item; position: number; uploads: Uploads }): ReactElement {
  const { stored, file, progress } = item;
  const name = file?.name ?? `file ${position + 1}`;
  return (
    <li className="overflow-hidden rounded-control border border-line">
      <div className="relative grid aspect-4/3 place-items-center bg-sand">
        {stored?.preview && <img src={stored.preview} alt="" className="absolute size-full object-cover" />}
        {stored?.type === 'video' && (
          <Film className="relative box-content rounded-full bg-ink p-3 text-white" />
        )}
        {!stored && (
          <progress value={progress} aria-label={`Sending ${name}`} className="w-3/4 accent-forest" />
        )}
        {position === 0 && <span className="badge absolute top-2 left-2 bg-forest text-white">Cover</span>}
      </div>
      {stored && (
        <label className="check without-scripts px-3">
          <input type="checkbox" name="media" value={stored.id} defaultChecked /> Keep
        </label>
      )}
      <div className="with-scripts flex justify-between">
        <button
          type="button"
          aria-label={`Move ${name} earlier`}
          disabled={position === 0}
          onClick={() => uploads.move(item, position - 1)}
          className="icon-button"
        >
          <ChevronLeft />
        </button>
        <button
          type="button"
          aria-label={`Remove ${name}`}
          onClick={() => uploads.remove(item)}
          className="icon-button text-danger"
        >
          <X />
        </button>
        <button
          type="button"
          aria-label={`Move ${name} later`}
          disabled={item === uploads.items.at(-1)}
          onClick={() => uploads.move(item, position + 1)}
          className="icon-button"
        >
          <ChevronRight />
        </button>
      </div>
    </li>
  );
}

function Failure({ item, uploads }: { item: Item; uploads: Uploads }): ReactElement {
  return (
    <div role="alert" className="notice failure flex items-center gap-2 py-1 pr-1">
      <p className="min-w-0 flex-1">{item.failure?.message}</p>
      {item.failure?.mayPass && (
        <button type="button" onClick={() => uploads.retry(item)} className="button quiet">
          Try again
        </button>
      )}
      <button
        type="button"
        aria-label={`Leave out ${item.file?.name}`}
        onClick={() => uploads.remove(item)}
        className="icon-button"
      >
        <X />
      </button>
    </div>
  );
}

/** Submits `media`: the ids of stored files in order, then, without scripts, the chosen files themselves. */
export function Uploader({
  saved,
  onBusyChange,
}: {
  saved: Media[];
  onBusyChange: (busy: boolean) => void;
  onStoredChange?: (stored: unknown[]) => void;
  draftKey?: string;
}): ReactElement {
  const kept = (useSubmitted('stored_media').value as Media[] | undefined) ?? saved;
  const uploads = useUploads(
    kept.map((media) => ({ id: media.id, type: media.type, preview: stillUrl(media, 320) })),
  );
  const isBusy = uploads.items.some(({ stored, failure }) => !stored && !failure);
  useEffect(() => onBusyChange(isBusy), [isBusy, onBusyChange]);
  const isScripted = useHydrated();

  return (
    <>
      {uploads.items.some(({ failure }) => !failure) && (
        <ol className="grid grid-cols-2 gap-3 sm:grid-cols-4">
          {uploads.items.map(
            (item, position) => !item.failure && <Tile key={item.key} {...{ item, position, uploads }} />,
          )}
        </ol>
      )}
      {uploads.items.map((item) => item.failure && <Failure key={item.key} {...{ item, uploads }} />)}
      <Field name="media" label="Add photos or videos" hint={LIMITS}>
        {(control) => (
          <div className={isScripted ? 'relative' : undefined}>
            <input
              {...control}
              type="file"
              multiple
              accept="image/*,video/*"
              className={isScripted ? 'peer absolute size-full cursor-pointer opacity-0' : 'input'}
              onChange={({ target }) => {
                uploads.add([...(target.files ?? [])]);
                target.value = '';
              }}
            />
            <div className="with-scripts flex min-h-24 items-center justify-center gap-3 rounded-card border-2 border-dashed border-edge bg-paper p-4 font-semibold text-forest peer-hover:bg-mint peer-focus-visible:outline-3 peer-aria-invalid:border-danger">
              <ImagePlus className="size-7" /> Choose files, or drop them here
            </div>
          </div>
        )}
      </Field>
    </>
  );
}
