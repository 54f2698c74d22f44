import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { fold } from '../../src/core/words/letters';
import { launch } from '../e2e/launch';
import { scratchFolder } from '../support/folders';

/** Orca hangs without a sound device. */
const SILENT_SPEECH = 'AudioOutputMethod "alsa"\nAudioALSADevice "null"\n';
/** Orca's own settings file. Its log is written in blocks unless told otherwise. */
const LOG_EACH_LINE = 'import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n';

/** As on an English keyboard. */
function keysFor(letter) {
  if (letter === 'ñ') return ['semicolon'];
  if (letter === 'ü') return ['quotedbl', 'u'];
  return letter === fold(letter) ? [letter] : ['apostrophe', fold(letter)];
}

function write(path, text) {
  mkdirSync(join(path, '..'), { recursive: true });
  writeFileSync(path, text);
}

/** A desktop session of its own, so that the developer's buses and screen reader are not touched. */
async function startOrca() {
  const home = scratchFolder();
  const log = join(home, 'orca.log');
  const session = { HOME: home, XDG_RUNTIME_DIR: home, ACCESSIBILITY_ENABLED: '1' };
  const folders = { XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  write(join(home, 'speech-dispatcher', 'speechd.conf'), SILENT_SPEECH);
  write(join(home, 'orca', 'orca-customizations.py'), LOG_EACH_LINE);
  function start(command, ...args) {
    const env = { ...process.env, ...session, ...folders };
    const child = spawn(command, args, {
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    onTestFinished(() => void (child.exitCode === null && process.kill(-child.pid, 'SIGKILL')));
    return child.stdout.resume();
  }
  const [address] = await once(start('dbus-daemon', '--session', '--print-address'), 'data');
  session.DBUS_SESSION_BUS_ADDRESS = String(address).trim();
  start('/usr/libexec/at-spi-bus-launcher', '--launch-immediately');
  start('speech-dispatcher', '--run-single', '--timeout', '0');
  await sleep(1000);
  start('orca', '--debug-file', log);
  const spoken = () =>
    [
      ...(existsSync(log) ? readFileSync(log, 'utf8') : '').matchAll(
        /SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|$)/gm,
      ),
    ].map(([, text]) => text.trim());
  await expect.poll(spoken, { timeout: 60_000 }).not.toEqual([]);
  return { session, spoken };
}

/** The app under Orca, played with key events from the X server. What Orca says is printed. */
export async function launchUnderOrca() {
  const { session, spoken } = await startOrca();
  const player = await launch({ env: session });
  await player.app.evaluate(({ app }) => app.setAccessibilitySupportEnabled(true));
  let heardUpTo = 0;
  onTestFinished(() =>
    console.log(
      spoken()
        .filter((text) => text.length > 1)
        .join('\n'),
    ),
  );

  /** Waits until Orca has said this, since the last thing that was waited for, and returns it all. */
  async function hears(wanted) {
    let heard = [];
    const since = () => (heard = spoken().slice(heardUpTo)).join(' ');
    await expect.poll(since, { timeout: 30_000, interval: 200 }).toMatch(wanted);
    heardUpTo += heard.length;
    return heard.join(' ');
  }
  const press = (...keys) => execFileSync('xdotool', ['key', '--delay', '120', ...keys]);
  const type = (word) => press(...[...word].flatMap(keysFor));
  const send = (word) => press(...[...word].flatMap(keysFor), 'Return');

  /** A key from the X server is still on its way when xdotool returns. */
  async function pressAndWait(key) {
    const watch = await player.page.evaluateHandle(() => ({
      released: new Promise((resolve) => addEventListener('keyup', () => resolve(), true)),
    }));
    press(key);
    await watch.evaluate(({ released }) => released);
  }

  /** Tabs to a button, which Orca must name, and presses it. */
  async function choose(name) {
    const isThere = () => player.button(name).and(player.page.locator(':focus')).count();
    await player.button(name).waitFor();
    for (let tabs = 0; tabs < 60 && !(await isThere()); tabs++) await pressAndWait('Tab');
    await hears(name);
    press('Return');
  }

  /** For a test that goes on by clicks: Orca ignores the focus until a key stops its reading of the page. */
  async function stopReading() {
    await choose('Variantes');
    // A screen loads on first use, and until then the menu is still there.
    await player.heading('Variantes');
    await player.toMenu();
  }
  return { ...player, hears, press, type, send, choose, stopReading };
}
