const UPLOAD = Symbol.for('ulo.upload');

/** A received file on disk. The symbol cannot be written in JSON, so no client can name a path. */
export interface Upload {
  [UPLOAD]: true;
  path: string;
  name: string;
  bytes: number;
  /** It was cut off at the size limit. */
  truncated: boolean;
}

/** Is told a file's size as it arrives, and throws a refusal to stop receiving. */
export type SizeCheck = (field: string, name: string, bytes: number) => void;

export function upload(file: { path: string; name: string; bytes: number; truncated?: boolean }): Upload {
  return { [UPLOAD]: true, truncated: false, ...file };
}

export function isUpload(value: unknown): value is Upload {
  return typeof value === 'object' && value !== null && UPLOAD in value;
}
