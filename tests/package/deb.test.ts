import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { MISSES } from '../support/player';
import {
  playCazaletras,
  readAnalysis,
  readFullDefinition,
  winAdivina,
  winAhorcado,
} from '../support/whole-games';
import { expectContents } from './contents';
import { launch } from './launch';
import { ordinaryUser } from './ordinary-user';
import { apt, isInstalled, NAME, output } from './system';

const FOLDER = `/usr/lib/${NAME}`;
const MENU_ENTRY = `/usr/share/applications/${NAME}.desktop`;

const menuField = (key) =>
  new RegExp(`^${key}=(.*)$`, 'm').exec(readFileSync(MENU_ENTRY, 'utf8'))?.[1];

beforeAll(() => void apt('install', inject('deb')));
afterAll(() => void (isInstalled() && apt('purge', NAME)));

test('adds a menu entry in Spanish, with its icon', () => {
  expect(output('desktop-file-validate', MENU_ENTRY)).toBe('');
  expect(menuField('Name')).toBe('Adivina la Palabra');
  expect(menuField('Comment')).toContain('palabras en español');
  expect(menuField('Categories')).toContain('Game;');
  for (const size of [16, 48, 256, 512]) {
    const icon = `/usr/share/icons/hicolor/${size}x${size}/apps/${menuField('Icon')}.png`;
    expect(readFileSync(icon).readUInt32BE(16), 'the width in the PNG header').toBe(size);
  }
});

test('has hardened fuses, only the Spanish locales and every licence', async () => {
  await expectContents(FOLDER, inject('deb'));
  expect(statSync(`${FOLDER}/chrome-sandbox`)).toMatchObject({ uid: 0, mode: 0o104755 });
});

// This machine has the libraries already, so a start alone would not show a missing dependency.
test('recommends a voice', () => {
  expect(output('dpkg-deb', '--field', inject('deb'), 'Recommends').trim()).toBe('espeak-ng');
});

test('depends on every library that the executable links', () => {
  const weak = ['recommends', 'suggests', 'conflicts', 'breaks', 'replaces', 'enhances'];
  const options = ['--recurse', '--installed', ...weak.map((kind) => `--no-${kind}`)];
  const packages = output('apt-cache', 'depends', ...options, NAME).split('\n');
  const linked = [...output('readelf', '-d', `${FOLDER}/${NAME}`).matchAll(/NEEDED.*\[(.+)\]/g)];
  expect(linked.length).toBeGreaterThan(10);
  for (const [, library] of linked) {
    const owners = output('dpkg', '--search', `*/${library}`).match(/^[^:]+/gm);
    expect(
      owners.some((owner) => packages.includes(owner)),
      library,
    ).toBe(true);
  }
});

test('passes its self-test, and leaves nothing in the home folder', () => {
  const user = ordinaryUser('es_ES.UTF-8');
  const { status, stdout } = spawnSync(menuField('Exec'), ['--self-test'], {
    ...user,
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([0, expect.stringContaining('Self-test passed')]);
  expect(existsSync(`${user.env.HOME}/.config/Adivina la Palabra/data`)).toBe(false);
});

test('plays the three games, keeps the progress over a reinstall, and uninstalls', async () => {
  const user = ordinaryUser('es_ES.UTF-8');
  const before = await launch(menuField('Exec'), user);
  const secret = await winAdivina(before, 5);
  await readFullDefinition(before, secret);
  await readAnalysis(before);
  await before.toMenu();
  await winAhorcado(before);
  await before.toMenu();
  await playCazaletras(before);
  await before.toMenu();
  await before.start(6);
  await before.guess(MISSES[6][0]);
  await before.quit();

  apt('install', '--reinstall', inject('deb'));

  // Without user namespaces, as on Ubuntu 24.04, the sandbox rests on the setuid helper.
  const after = await launch(menuField('Exec'), user, ['--disable-namespace-sandbox']);
  await after.click('Mis palabras');
  await after.sees(secret);
  await after.toMenu();
  await after.click('Continuar');
  await expect.poll(async () => (await after.rows())[0]?.toLowerCase()).toBe(MISSES[6][0]);
  await after.quit();

  const files = output('dpkg', '--listfiles', NAME)
    .split('\n')
    .filter((path) => path.includes(NAME));
  apt('remove', NAME);
  expect(isInstalled()).toBe(false);
  expect(files.filter((path) => lstatSync(path, { throwIfNoEntry: false }))).toEqual([]);
  expect(existsSync(after.dataFolder)).toBe(true);
});
