import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type Page } from 'playwright-core';
import { fold } from '../../src/core/words/letters';
import { isRoot } from '../runtime/run';

/** The debugger connects only after this, so that it takes nothing from the start. */
const UNDISTURBED_MS = 1500;

export interface Running {
  browser: Browser;
  page: Page;
  click: (name: string) => Promise<void>;
  /** Folded, read from the saved game. */
  secrets: () => string[];
}

/** A program and its first arguments. */
export type Command = [string, ...string[]];

function lastPaint(): Promise<number> {
  return new Promise((resolve) => {
    new PerformanceObserver((list) => {
      resolve(
        performance.timeOrigin + Math.max(...list.getEntries().map((paint) => paint.startTime)),
      );
    }).observe({ type: 'largest-contentful-paint', buffered: true });
  });
}

function devToolsAddress(child: ChildProcess): Promise<string> {
  let log = '';
  return new Promise((resolve, reject) => {
    child.stderr?.on('data', (text: Buffer) => {
      log += text.toString();
      const address = /DevTools listening on (\S+)\s/.exec(log)?.[1];
      if (address) resolve(address);
    });
    child.on('exit', () => reject(new Error(`The app ended:\n${log}`)));
  });
}

/** Playwright's locators would put megabytes of their own script into the page being measured. */
export async function until<Value>(page: Page, expression: string): Promise<Value> {
  const deadline = Date.now() + 30_000;
  while (Date.now() < deadline) {
    const value = await page.evaluate<Value | null>(expression);
    if (value) return value;
    await sleep(25);
  }
  throw new Error(`Timed out waiting for ${expression}`);
}

async function clickOn(page: Page, name: string): Promise<void> {
  const centre = `(() => {
    const named = [...document.querySelectorAll('button:not([aria-disabled=true]), label')].find((each) =>
      (each.ariaLabel ?? each.textContent).replace(/\\s+/g, ' ').trim().startsWith('${name}'));
    named?.scrollIntoView({ block: 'nearest' });
    const box = named?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  })()`;
  await page.mouse.click(...(await until<[number, number]>(page, centre)));
}

function secretsIn(profile: string): string[] {
  const players = join(profile, 'data', 'players');
  const [player = ''] = readdirSync(players);
  const saves = readFileSync(join(players, player, 'unfinished.jsonl'), 'utf8');
  const latest = [...saves.matchAll(/"secrets":(\[[^\]]+\])/g)].at(-1)?.[1];
  return (JSON.parse(latest ?? '[]') as string[]).map(fold);
}

/** Starts programs sandboxed, which for root means as `nobody`. */
export class Launcher {
  private readonly user = isRoot()
    ? {
        uid: Number(execFileSync('id', ['-u', 'nobody'])),
        gid: Number(execFileSync('id', ['-g', 'nobody'])),
      }
    : null;

  private readonly home: string;

  constructor(private readonly scratch: string) {
    this.home = this.newProfile();
    this.handOver(this.home);
  }

  newProfile(): string {
    return mkdtempSync(join(this.scratch, 'profile-'));
  }

  /** Milliseconds from starting the process to the paint of its page's content. */
  async timeStart(command: Command, profile: string): Promise<number> {
    const painted = ({ page }: Running) => page.evaluate(lastPaint);
    let startedAt = 0;
    const paintedAt = await this.with(command, profile, painted, async () => {
      startedAt = Date.now();
      await sleep(UNDISTURBED_MS);
    });
    return paintedAt - startedAt;
  }

  /** The fuses shut out Node's inspector, so the app is driven through Chromium's. */
  async with<T>(
    [executable, ...args]: Command,
    profile: string,
    use: (running: Running) => Promise<T>,
    whileStarting: () => Promise<void> = () => Promise.resolve(),
  ): Promise<T> {
    this.handOver(profile);
    const waiting = whileStarting();
    const child = spawn(
      executable,
      [...args, `--user-data-dir=${profile}`, '--remote-debugging-port=0'],
      {
        ...this.user,
        cwd: this.home,
        env: {
          ...process.env,
          HOME: this.home,
          ADIVINA_WIKCIONARIO_URL: 'http://127.0.0.1:9/w/api.php',
        },
        stdio: ['ignore', 'ignore', 'pipe'],
      },
    );
    const exited = once(child, 'exit');
    try {
      const [address] = await Promise.all([devToolsAddress(child), waiting]);
      const browser = await chromium.connectOverCDP(address, { noDefaults: true });
      const [context] = browser.contexts();
      const page = context?.pages()[0] ?? (await context?.waitForEvent('page'));
      if (!page) throw new Error('No window opened');
      const click = (name: string) => clickOn(page, name);
      const result = await use({ browser, page, click, secrets: () => secretsIn(profile) });
      await browser.close();
      return result;
    } finally {
      child.kill();
      await exited;
      await sleep(200);
    }
  }

  private handOver(folder: string): void {
    if (this.user) execFileSync('chown', ['-R', `${this.user.uid}:${this.user.gid}`, folder]);
  }
}
