import { join } from 'node:path';

/** The file of one kind of record of the only player in a benchmark's profile. */
export const playerFile = (profile: string, kind: string): string =>
  join(profile, 'data', 'players', '0123456789ab', `${kind}.jsonl`);
