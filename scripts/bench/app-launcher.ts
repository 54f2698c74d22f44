import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, chromium, type ElectronApplication, type Page } from 'playwright-core';
import { fold } from '../../src/core/words/letters';
import { fromRoot, ROOT } from '../paths';
import { sandboxArguments } from '../runtime/electron';

export const GAME = ROOT;
export const EMPTY = fromRoot('scripts/bench/empty-window');

/** The debugger connects only after this, so that it takes nothing from the start. */
const UNDISTURBED_MS = 1500;

export interface Running {
  app: ElectronApplication;
  page: Page;
  click: (name: string) => Promise<void>;
  /** Folded, read from the saved game. */
  secret: () => string;
}

function lastPaint(): Promise<number> {
  return new Promise((resolve) => {
    new PerformanceObserver((list) => {
      resolve(
        performance.timeOrigin + Math.max(...list.getEntries().map((paint) => paint.startTime)),
      );
    }).observe({ type: 'largest-contentful-paint', buffered: true });
  });
}

export class Launcher {
  private readonly env = {
    ...process.env,
    ADIVINA_WIKCIONARIO_URL: 'http://127.0.0.1:9/w/api.php',
  };

  constructor(
    private readonly executable: string,
    private readonly scratch: string,
  ) {}

  newProfile(): string {
    return mkdtempSync(join(this.scratch, 'profile-'));
  }

  /** Milliseconds from starting the process to the paint of its page's content. */
  async timeStart(folder: string, profile: string): Promise<number> {
    const startedAt = Date.now();
    const args = [...this.argumentsFor(folder, profile), '--remote-debugging-port=0'];
    const child = spawn(this.executable, args, { env: this.env, stdio: 'ignore' });
    const exited = once(child, 'exit');
    try {
      await sleep(UNDISTURBED_MS);
      const [port = ''] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
      const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, {
        noDefaults: true,
      });
      const page = browser.contexts()[0]?.pages()[0];
      if (!page) throw new Error('No window opened');
      const paintedAt = await page.evaluate(lastPaint);
      await browser.close();
      return paintedAt - startedAt;
    } finally {
      child.kill();
      await exited;
      await sleep(200);
    }
  }

  async with<T>(
    folder: string,
    profile: string,
    use: (running: Running) => Promise<T>,
  ): Promise<T> {
    const args = [...this.argumentsFor(folder, profile), '--js-flags=--expose-gc'];
    const app = await _electron.launch({ executablePath: this.executable, args, env: this.env });
    const page = await app.firstWindow();
    const saves = join(profile, 'data', 'players', 'first', 'unfinished.jsonl');
    const secret = () => {
      const secrets = [...readFileSync(saves, 'utf8').matchAll(/"secrets":\["([^"]+)"/g)];
      return fold(secrets.at(-1)?.[1] ?? '');
    };
    try {
      return await use({
        app,
        page,
        secret,
        click: (name) => page.getByRole('button', { name }).click(),
      });
    } finally {
      await app.close();
    }
  }

  private argumentsFor(folder: string, profile: string): string[] {
    return [folder, `--user-data-dir=${profile}`, ...sandboxArguments()];
  }
}
