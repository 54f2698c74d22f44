import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildApp } from '../build/app';
import { startDisplay } from '../runtime/display';
import { checkSandbox, ensureElectron } from '../runtime/electron';
import { runScript } from '../runtime/run';
import { Launcher } from './app-launcher';
import { rounded } from './numbers';

export function row(name: string, value: number, unit: string, note = ''): void {
  console.log(
    `${name.padEnd(46)}${String(rounded(value, 2)).padStart(8)} ${unit.padEnd(4)} ${note}`.trimEnd(),
  );
}

/** Builds the app, and gives a benchmark the means to open it. */
export const runBench = (measure: (launcher: Launcher) => Promise<void>) =>
  runScript(async () => {
    const runtime = ensureElectron();
    checkSandbox(runtime);
    await buildApp();
    const stopDisplay = await startDisplay();
    const scratch = mkdtempSync(join(tmpdir(), 'adivina-bench-'));
    try {
      console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, ${cpus().length} cores\n`);
      await measure(new Launcher(runtime.executable, scratch));
    } finally {
      stopDisplay();
      rmSync(scratch, { recursive: true, force: true });
    }
  });
