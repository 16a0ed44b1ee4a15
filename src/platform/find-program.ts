import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of a program, given as a path or as a name to look up in `searchPath`. */
export function findProgram(name: string, searchPath = ''): string | undefined {
  const folders = basename(name) === name ? searchPath.split(delimiter).filter(Boolean) : ['.'];
  return folders.flatMap((folder) => [resolve(folder, name), resolve(folder, `${name}.exe`)]).find(isProgram);
}
