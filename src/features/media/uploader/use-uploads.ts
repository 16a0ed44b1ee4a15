import { useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from 'react';
import type { Stored } from './stored.ts';
import { createUploadQueue, isUnsent, type Item, type UploadQueue } from './upload-queue.ts';

export interface UploadOptions {
  /** Names the form whose unsent files are kept in this browser. Read once. */
  draftKey: string;
  onBusyChange: (busy: boolean) => void;
  /** The names of the files that it gave up on. */
  onFailedChange: (names: string[]) => void;
  /** The stored files, their order or captions changed. As `values.stored_media`, it restores them. */
  onStoredChange: (stored: Stored[]) => void;
}

/** A phone that goes to sleep stops sending. */
function keepScreenOn(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = (): void => {
    if ('wakeLock' in navigator && !document.hidden)
      lock = navigator.wakeLock.request().catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}

export function useUploads(
  saved: Stored[],
  { draftKey, onBusyChange, onFailedChange, onStoredChange }: UploadOptions,
): { items: Item[]; queue: UploadQueue } {
  const [queue] = useState(() => createUploadQueue(saved, draftKey));
  const items = useSyncExternalStore(queue.subscribe, queue.items, queue.items);
  useEffect(() => queue.open(), [queue]);

  const isBusy = items.some(isUnsent);
  useEffect(() => onBusyChange(isBusy), [isBusy, onBusyChange]);
  useEffect(() => (isBusy ? keepScreenOn() : undefined), [isBusy]);

  const failed = JSON.stringify(
    items.flatMap(({ failure, file }) => (failure ? (file?.name ?? 'A file') : [])),
  );
  useEffect(() => onFailedChange(JSON.parse(failed) as string[]), [failed, onFailedChange]);

  const stored = items.flatMap((item) => (item.stored ? { ...item.stored, caption: item.caption } : []));
  const content = JSON.stringify(stored);
  const reported = useRef(content);
  const report = useEffectEvent(() => onStoredChange(stored));
  useEffect(() => {
    if (reported.current !== content) report();
    reported.current = content;
  }, [content]);

  return { items, queue };
}
