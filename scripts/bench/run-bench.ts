import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { startDisplay } from '../runtime/display';
import { runScript } from '../runtime/run';
import { Launcher, type Command } from './app-launcher';
import { packageBoth } from './app-packages';
import { rounded } from './numbers';

export function row(name: string, value: number, unit: string, note = ''): void {
  console.log(
    `${name.padEnd(46)}${String(rounded(value, 2)).padStart(8)} ${unit.padEnd(4)} ${note}`.trimEnd(),
  );
}

export interface Bench {
  launcher: Launcher;
  game: Command;
  empty: Command;
}

/** Packages the app, and gives a benchmark the means to open it. */
export const runBench = (measure: (bench: Bench) => Promise<void>) =>
  runScript(async () => {
    const stopDisplay = await startDisplay();
    const scratch = mkdtempSync(join(tmpdir(), 'adivina-bench-'));
    try {
      console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, ${cpus().length} cores\n`);
      await measure({ ...(await packageBoth(scratch)), launcher: new Launcher(scratch) });
    } finally {
      stopDisplay();
      rmSync(scratch, { recursive: true, force: true });
    }
  });
