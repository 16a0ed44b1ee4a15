import { errorCode, Refusal } from '../lib/errors.ts';

/** Why a file that someone named cannot be read, or else `error` as it is. `wanted` is such as "a ZIP". */
export function whyUnopened(error: unknown, name: string, wanted: string): unknown {
  switch (errorCode(error)) {
    case 'ENOENT':
    case 'ENOTDIR':
      return new Refusal('not_found', `There is no file "${name}".`);
    case 'EISDIR':
      return new Refusal('invalid', `"${name}" is a folder. Choose ${wanted}.`);
    case 'EACCES':
      return new Refusal('invalid', `There is no permission to read "${name}".`);
    case 'ESPIPE':
      return new Refusal('invalid', `"${name}" is a pipe. Save its content as a file first.`);
    default:
      return error;
  }
}
