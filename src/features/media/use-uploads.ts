import { useState } from 'react';
import { createLimiter } from '../../lib/limiter.ts';
import { MAX_FILES } from './limits.ts';
import { sendFile, SendFailure, type Stored } from './send-file.ts';

export interface Item {
  key: string;
  stored?: Stored;
  file?: File;
  /** From 0 to 1, while it is being sent. */
  progress?: number;
  failure?: SendFailure;
  cancel?: () => void;
}

export interface Uploads {
  items: Item[];
  add: (files: File[]) => void;
  retry: (item: Item) => void;
  remove: (item: Item) => void;
  move: (item: Item, to: number) => void;
}

/** The files of a form. Each is sent as soon as it is chosen, two at a time. */
export function useUploads(saved: Stored[]): Uploads {
  const [items, setItems] = useState<Item[]>(saved.map((stored) => ({ key: stored.id, stored })));
  const [inTurn] = useState(() => createLimiter(2));
  const update = (key: string, change: Partial<Item>): void =>
    setItems((all) => all.map((item) => (item.key === key ? { ...item, ...change } : item)));

  const send = async ({ key, file }: Item): Promise<void> => {
    if (!file) return;
    const controller = new AbortController();
    update(key, { progress: 0, failure: undefined, cancel: () => controller.abort() });
    try {
      const stored = await inTurn(() => {
        controller.signal.throwIfAborted();
        return sendFile(file, (progress) => update(key, { progress }), controller.signal);
      });
      update(key, { stored, progress: undefined });
      // The same picture chosen twice is kept once.
      setItems((all) =>
        all.filter(
          (item, at) => !item.stored || at === all.findIndex((other) => other.stored?.id === item.stored?.id),
        ),
      );
    } catch (error) {
      if (error instanceof SendFailure) update(key, { failure: error, progress: undefined });
    }
  };

  return {
    items,
    add(files) {
      const room = MAX_FILES - items.filter((item) => !item.failure).length;
      const added = files.map((file, at): Item => {
        const tooMany = new SendFailure(
          `"${file.name}" is past the limit of ${MAX_FILES} photos and videos`,
          false,
        );
        return { key: String(Math.random()), file, failure: at < room ? undefined : tooMany };
      });
      setItems((all) => [...all, ...added]);
      for (const item of added) if (!item.failure) void send(item);
    },
    retry: (item) => void send(item),
    remove(item) {
      item.cancel?.();
      setItems((all) => all.filter(({ key }) => key !== item.key));
    },
    move(item, to) {
      setItems((all) => {
        const others = all.filter(({ key }) => key !== item.key);
        return [...others.slice(0, to), item, ...others.slice(to)];
      });
    },
  };
}
