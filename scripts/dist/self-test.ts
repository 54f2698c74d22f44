import { existsSync } from 'node:fs';
import { startDisplay } from '../runtime/display';
import { sandboxArguments } from '../runtime/electron';
import { run, runScript, SetupError } from '../runtime/run';
import { packagedExecutable } from './executable';

await runScript(async () => {
  const executable = packagedExecutable();
  if (!existsSync(executable)) throw new SetupError('Run "npm run dist" first.');
  const stopDisplay = await startDisplay();
  try {
    run(executable, ['--self-test', ...sandboxArguments()], { timeout: 180_000 });
  } finally {
    stopDisplay();
  }
});
