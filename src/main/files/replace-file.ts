import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, open, rename, unlink, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** What a kill leaves of a replacement. */
export const isHalfWritten = (name: string): boolean => /\.tmp-\w+$/.test(name);

/**
 * The file ends up whole, new or old. The libraries for this call a short write a success, and so
 * lose the old file on a full disk.
 */
export async function replaceFile(
  path: string,
  content: string | Uint8Array | Iterable<string>,
): Promise<void> {
  // On Windows, making a drive's root fails although it exists.
  if (!existsSync(dirname(path))) await mkdir(dirname(path), { recursive: true });
  const temporary = `${path}.tmp-${randomUUID().slice(0, 8)}`;
  try {
    const file = await open(temporary, 'wx');
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, path);
  } catch (error) {
    await unlink(temporary).catch(() => undefined);
    throw error;
  }
}
