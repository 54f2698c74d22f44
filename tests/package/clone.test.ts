import { execFileSync, spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths';
import { scratchFolder } from '../support/folders';
import { readFullDefinition, winAdivina } from '../support/whole-games';
import { startWikcionario } from '../support/wikcionario-server';
import { attach } from './attach';

test(
  "a clone of the last commit opens the game with the README's command",
  { timeout: 600_000 },
  async () => {
    const [clone, config] = [join(scratchFolder(), 'mi copia ñ'), scratchFolder()];
    execFileSync('git', ['clone', '--quiet', pathToFileURL(ROOT).href, clone]);
    const wikcionario = await startWikcionario();
    const child = spawn('npm ci && npm start -- --remote-debugging-port=0', {
      cwd: clone,
      env: { ...process.env, XDG_CONFIG_HOME: config, ADIVINA_WIKCIONARIO_URL: wikcionario.url },
      stdio: ['ignore', 'ignore', 'pipe'],
      shell: true,
      detached: true,
    });
    const player = await attach(child, join(config, 'Adivina la Palabra/data'));
    for (const length of [5, 6, 7]) {
      await readFullDefinition(player, await winAdivina(player, length));
      await player.toMenu();
    }
    await player.click('Salir');
    await expect.poll(() => child.exitCode).toBe(0);
  },
);
