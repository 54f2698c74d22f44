import { existsSync } from 'node:fs';
import { fromRoot } from './paths';
import { run, runScript, SetupError } from './runtime/run';
import { findProgram } from './runtime/system-packages';

/** The Node inside the Electron that players get. Its file errors differ from older ones'. */
const MAJOR = 24;

function ensureNode(): string {
  if (parseInt(process.versions.node) === MAJOR) return process.execPath;
  const prefix = fromRoot('.cache', `node-${MAJOR}`);
  const node = `${prefix}/bin/node`;
  if (existsSync(node)) return node;
  if (!findProgram('micromamba')) {
    throw new SetupError(`Run this with Node ${MAJOR}, or install micromamba, which fetches it.`);
  }
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  run('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    ...channel,
    `nodejs=${MAJOR}`,
  ]);
  return node;
}

await runScript(() => {
  const vitest = fromRoot('node_modules/vitest/vitest.mjs');
  run(ensureNode(), [vitest, 'run', '--project', 'unit', ...process.argv.slice(2)]);
  return Promise.resolve();
});
