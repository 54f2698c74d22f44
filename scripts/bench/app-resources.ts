import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromRoot } from '../paths';
import type { Running } from './app-launcher';

const IDLE_MS = 10_000;

/**
 * Megabytes over all the app's processes. On Linux a shared page is counted once (PSS); a sum of
 * working sets counts Electron's own code several times over, which flatters any ratio.
 */
export async function memoryMb({ app }: Running): Promise<number> {
  const processes = await app.evaluate((electron) => electron.app.getAppMetrics());
  const kilobytes = processes.map(({ pid, memory }) => {
    const rollup = `/proc/${pid}/smaps_rollup`;
    if (!existsSync(rollup)) return memory.workingSetSize;
    return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(rollup, 'utf8'))?.[1]);
  });
  return kilobytes.reduce((sum, size) => sum + size) / 1024;
}

/** What is still alive after a full collection. */
export async function retained(running: Running) {
  const devtools = await running.page.context().newCDPSession(running.page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  const mainHeap = await running.app.evaluate(() => {
    globalThis.gc?.();
    return process.memoryUsage().heapUsed;
  });
  return { heapsMb: (usedSize + mainHeap) / 2 ** 20, nodes, totalMb: await memoryMb(running) };
}

/** Percent of one core, over all processes, while nothing happens. */
export async function idleCpu({ app }: Running): Promise<number> {
  const sample = () => app.evaluate((electron) => electron.app.getAppMetrics());
  await sleep(2000);
  await sample();
  await sleep(IDLE_MS);
  // Electron reports each process as a share of all the cores.
  return (await sample()).reduce((sum, { cpu }) => sum + cpu.percentCPUUsage, 0) * cpus().length;
}

export function payloadMb(): number {
  const sizes = ['out', 'dictionaries'].flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' })
      .map((name) => statSync(join(fromRoot(folder), name)))
      .map((stats) => (stats.isFile() ? stats.size : 0)),
  );
  return sizes.reduce((sum, size) => sum + size) / 1e6;
}
