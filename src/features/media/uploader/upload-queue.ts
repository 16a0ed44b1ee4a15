import pLimit from 'p-limit';
import { MAX_FILES } from '../limits.ts';
import { prepareFile, refusalOf } from './prepare-file.ts';
import { sendFile } from './send-file.ts';
import { failureOf, SendFailure, type FailureKind } from './send-request.ts';
import type { Stored } from './stored.ts';
import { findUnsent, forgetUnsent, keepUnsent, type UnsentNote } from './unsent-files.ts';

export interface Item extends Pick<UnsentNote, 'key' | 'caption' | 'uploadId' | 'uploadBytes'> {
  stored?: Stored;
  file?: File;
  /** An object URL, made in this browser. */
  preview?: string;
  /** From 0 to 1, once its turn has come. */
  progress?: number;
  /** Why it is between two attempts. */
  waiting?: FailureKind;
  failure?: SendFailure;
}

export interface UploadQueue {
  items: () => Item[];
  subscribe: (listener: () => void) => () => void;
  /** Takes up the files that this form left unsent. The result stops all sending, and keeps them. */
  open: () => () => void;
  add: (files: File[]) => void;
  retry: (item: Item) => void;
  remove: (item: Item) => void;
  /** Moves it to a position among the files that have not failed, or puts a removed one back there. */
  place: (item: Item, position: number) => void;
  setCaption: (item: Item, caption: string) => void;
}

export const isUnsent = ({ stored, failure }: Item): boolean => !stored && !failure;

/** The files of a form. A cheap phone can decode one photo at a time; two are sent at a time. */
export function createUploadQueue(saved: Stored[], draftKey: string): UploadQueue {
  let items = saved.map((stored): Item => ({ key: stored.id, stored, caption: stored.caption ?? '' }));
  const listeners = new Set<() => void>();
  const running = new Map<string, AbortController>();
  const [prepareInTurn, sendInTurn] = [pLimit(1), pLimit(2)];

  const set = (next: Item[]): void => {
    items = next;
    for (const listener of listeners) listener();
  };
  const update = (key: string, change: Partial<Item>): void =>
    set(items.map((item) => (item.key === key ? { ...item, ...change } : item)));
  const usable = (): Item[] => items.filter(({ failure }) => !failure);
  const hasRoom = (): boolean => usable().length < MAX_FILES;

  const keep = (key: string, file?: File): void => {
    const position = usable().findIndex((item) => item.key === key);
    const item = usable()[position];
    if (!item || !isUnsent(item)) return;
    const { caption, uploadId, uploadBytes } = item;
    void keepUnsent({ key, draftKey, position, caption, uploadId, uploadBytes, savedAt: Date.now() }, file);
  };
  const keepOrder = (): void => items.forEach(({ key }) => keep(key));
  const insert = (item: Item, position: number): void => {
    const others = usable().filter(({ key }) => key !== item.key);
    others.splice(position, 0, item);
    set([...others, ...items.filter(({ key, failure }) => failure && key !== item.key)]);
  };

  const store = async (item: Item, file: File, signal: AbortSignal): Promise<Stored | undefined> => {
    const { key } = item;
    const prepared = await prepareInTurn(async () => (signal.aborted ? undefined : prepareFile(file)));
    if (!prepared || signal.aborted) return undefined;
    if (prepared.preview && !item.preview) update(key, { preview: URL.createObjectURL(prepared.preview) });
    const uploadBytes = prepared.file.size;
    return sendInTurn(() =>
      sendFile(prepared, {
        name: file.name,
        signal,
        uploadId: item.uploadBytes === uploadBytes ? item.uploadId : undefined,
        onUploadId(uploadId) {
          update(key, { uploadId, uploadBytes });
          keep(key);
        },
        onProgress: (progress) => update(key, { progress, waiting: undefined }),
        onWait: (waiting) => update(key, { waiting }),
      }),
    );
  };

  const send = async (item: Item): Promise<void> => {
    const { key, file } = item;
    if (!file) return;
    const controller = new AbortController();
    running.set(key, controller);
    const outcome = await store(item, file, controller.signal).catch((error: unknown) =>
      error instanceof SendFailure ? error : failureOf(file.name, 500),
    );
    if (controller.signal.aborted || !outcome) return;
    running.delete(key);
    void forgetUnsent(key);
    if (outcome instanceof SendFailure) return update(key, { failure: outcome, waiting: undefined });
    update(key, { stored: outcome, waiting: undefined });
    // The same picture chosen twice is kept once.
    const [first, twin] = items.filter(({ stored }) => stored?.id === outcome.id);
    if (!first || !twin) return;
    set(items.filter((other) => other !== twin));
    update(first.key, { caption: first.caption || twin.caption });
  };

  const start = (item: Item, file: File, position = Infinity): void => {
    const tooMany = `"${file.name}" is past the limit of ${MAX_FILES} photos and videos`;
    const refusal = refusalOf(file) ?? (hasRoom() ? undefined : tooMany);
    insert({ ...item, failure: refusal ? new SendFailure('refused', refusal) : undefined }, position);
    if (refusal) return void forgetUnsent(item.key);
    void send(item);
  };

  return {
    items: () => items,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    open() {
      let isOpen = true;
      const resume = async (): Promise<void> => {
        for (const { position, ...item } of await findUnsent(draftKey)) {
          if (isOpen && !running.has(item.key)) start(item, item.file, position);
        }
      };
      void resume();
      return () => {
        isOpen = false;
        for (const controller of running.values()) controller.abort();
        running.clear();
        for (const { preview } of items) if (preview) URL.revokeObjectURL(preview);
      };
    },
    add(files) {
      for (const file of files) {
        const key = String(Math.random());
        start({ key, file, caption: '' }, file);
        keep(key, file);
      }
    },
    retry(item) {
      if (item.file) start(item, item.file);
      keep(item.key, item.file);
    },
    remove({ key }) {
      running.get(key)?.abort();
      running.delete(key);
      void forgetUnsent(key);
      set(items.filter((item) => item.key !== key));
      keepOrder();
    },
    place(item, position) {
      // It may have been stored since the drag began.
      const current = items.find(
        ({ key, stored }) => key === item.key || (stored && stored.id === item.stored?.id),
      );
      if (current ?? hasRoom()) insert(current ?? item, position);
      keepOrder();
    },
    setCaption({ key }, caption) {
      update(key, { caption });
      keep(key);
    },
  };
}
