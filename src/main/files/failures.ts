import { setTimeout as pause } from 'node:timers/promises';
import type { WriteFailure } from '../../core/storage/notice';

/** How long a file may be held, as by a virus scanner, before that counts as a failure. */
export const PATIENCE_MS = 3000;

const PASSING = ['EBUSY', 'EPERM', 'EAGAIN', 'EMFILE'];
if (process.platform === 'win32') PASSING.push('EACCES');

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

export const mayPass = (error: unknown): boolean => PASSING.includes(codeOf(error));

export function writeFailureOf(error: unknown): WriteFailure {
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(error))) return 'full';
  // Windows refuses to rename over a file that is open, though it let the new one be made beside it.
  const isRename = (error as NodeJS.ErrnoException).syscall === 'rename';
  if (codeOf(error) === 'EBUSY' || (isRename && codeOf(error) === 'EPERM')) return 'in-use';
  return ['EROFS', 'EACCES', 'EPERM'].includes(codeOf(error)) ? 'read-only' : 'other';
}

/** For `catch`: a file that is not there is no failure. */
export function nullIfMissing(error: unknown): null {
  if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return null;
  throw error;
}

/** Tries again, with pauses, while the failure is one that may pass. */
export async function patiently<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let pauseMs = 25; ; pauseMs *= 2) {
    try {
      return await attempt();
    } catch (error) {
      if (!mayPass(error) || pauseMs > PATIENCE_MS) throw error;
      await pause(pauseMs);
    }
  }
}
