import { UNEXPECTED } from '../../lib/errors.ts';
import type { Media } from './media.ts';
import type { MediaOutput } from './schema.ts';

/** A stored file, as the uploader shows it. */
export interface Stored {
  id: string;
  type: Media['type'];
  preview: string | undefined;
}

export class SendFailure extends Error {
  constructor(
    message: string,
    /** The file is not at fault, so sending it again may work. */
    readonly mayPass: boolean,
  ) {
    super(message);
  }
}

/** XMLHttpRequest, because fetch reports no upload progress. */
export function sendFile(
  file: File,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Stored> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', '/api/media');
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onerror = request.onabort = () =>
      reject(new SendFailure(`"${file.name}" was not sent: the connection was lost`, true));
    request.onload = () => {
      const answer = request.response as (MediaOutput & { error?: string }) | null;
      if (request.status === 201 && answer) {
        return resolve({
          id: answer.id,
          type: answer.type,
          preview: answer.srcset.split(' ')[0] || undefined,
        });
      }
      reject(
        new SendFailure(
          answer?.error ?? `"${file.name}" was not sent: ${UNEXPECTED}`,
          request.status !== 400,
        ),
      );
    };
    signal.addEventListener('abort', () => request.abort());
    const body = new FormData();
    body.append('file', file);
    request.send(body);
  });
}
