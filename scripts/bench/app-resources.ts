import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromRoot } from '../paths';
import type { Running } from './app-launcher';

const IDLE_MS = 10_000;

async function processesOf({ browser }: Running) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  await devtools.detach();
  return processInfo;
}

/**
 * On Linux a shared page is counted once (PSS). A sum of working sets counts Electron's own code
 * several times over, which flatters any ratio.
 */
function kilobytesOf(pid: number): number {
  const ask = (command: string, ...args: string[]) => Number(execFileSync(command, args));
  if (process.platform === 'darwin') return ask('ps', '-o', 'rss=', '-p', String(pid));
  if (process.platform === 'win32') return ask('powershell', `(ps -Id ${pid}).WorkingSet64 / 1KB`);
  return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]);
}

/** Megabytes over all the app's processes, and so with its worker thread. */
export async function memoryMb(running: Running): Promise<number> {
  return (await processesOf(running)).reduce((sum, { id }) => sum + kilobytesOf(id), 0) / 1024;
}

/** What is still alive after a full collection in the page. */
export async function retained(running: Running) {
  const devtools = await running.page.context().newCDPSession(running.page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  return { heapMb: usedSize / 2 ** 20, nodes, totalMb: await memoryMb(running) };
}

/** Percent of one core, over all processes, while nothing happens. */
export async function idleCpu(running: Running): Promise<number> {
  const seconds = async () =>
    (await processesOf(running)).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  await sleep(2000);
  const before = await seconds();
  await sleep(IDLE_MS);
  return (((await seconds()) - before) * 100_000) / IDLE_MS;
}

export function payloadMb(): number {
  const sizes = ['out', 'dictionaries'].flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' })
      .map((name) => statSync(join(fromRoot(folder), name)))
      .map((stats) => (stats.isFile() ? stats.size : 0)),
  );
  return sizes.reduce((sum, size) => sum + size) / 1e6;
}
