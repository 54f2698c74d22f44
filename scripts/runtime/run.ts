import { spawnSync, type SpawnSyncOptions } from 'node:child_process';

/** A failure that the person at the terminal can mend; it is shown without a stack. */
export class SetupError extends Error {}

export const isRoot = (): boolean => process.getuid?.() === 0;

export function run(command: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (status !== 0) {
    throw new SetupError(`"${command} ${args.join(' ')}" failed. ${error?.message ?? ''}`);
  }
}

export async function runScript(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(error instanceof SetupError ? `\n${error.message}` : error);
    process.exit(1);
  }
}
