import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';

function statusOf(pid) {
  const lines = readFileSync(`/proc/${pid}/status`, 'utf8').trim().split('\n');
  return Object.fromEntries(
    lines.map((line) => line.split(/:?\s+/)).map(([key, ...values]) => [key, values]),
  );
}

/** Renderers descend from the main process, and so share its process group. */
function renderersOf(mainPid) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      if (!readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('--type=renderer')) return [];
      const status = statusOf(pid);
      return Number(status.NSpgid[0]) === mainPid ? [status] : [];
    } catch {
      // Not a process, or one that has just ended.
      return [];
    }
  });
}

/** Asks the kernel: each renderer is the user's, in its own PID namespace, behind seccomp. */
export function expectSandboxed(mainPid, uid) {
  const renderers = renderersOf(mainPid);
  expect(renderers).not.toEqual([]);
  for (const { Uid, NSpid, Seccomp } of renderers) {
    expect(Uid.map(Number)).toEqual([uid, uid, uid, uid]);
    expect(NSpid.length).toBeGreaterThan(statusOf(mainPid).NSpid.length);
    expect(Seccomp).toEqual(['2']);
  }
}
