import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LINKS } from '../../src/core/words/definition';
import { readAppFile } from '../../src/main/shell/app-files';
import { dispatch } from '../../src/main/requests/dispatch';
import { allowedLink } from '../../src/main/shell/links';
import { initialBounds, minimumSize } from '../../src/main/shell/window-place';
import { scratchFolder } from '../support/folders';

const echo = new Proxy({}, { get: () => (payload) => payload });

test.each([
  ['no-such-channel', null],
  ['constructor', null],
  [{ toString: () => 'app:quit' }, null],
  ['app:quit', 'something'],
  ['play:open', '../../settings'],
  ['play:act', { id: 'abcdef01', action: { type: 'timeout' } }],
  ['play:act', { id: 'abcdef01', action: { type: 'guess', word: 7 } }],
  [
    'play:start',
    { request: { game: 'adivina', mode: 'random', length: 4, limit: null }, replace: false },
  ],
  [
    'play:start',
    { request: { game: 'adivina', mode: 'random', length: 5, limit: 1 }, replace: false },
  ],
  ['word:look-up', 'a|b'],
  ['game:ask', { game: 'adivina', query: 'constructor', payload: null }],
  ['game:ask', { game: 'adivina', query: 'atHome', payload: 4 }],
  ['players:add', 'x'.repeat(17)],
  ['settings:change', { theme: 'rosa' }],
  ['app:copy', 'x'.repeat(2001)],
])('a malformed message never reaches its handler (%#)', async (channel, payload) => {
  expect(await dispatch(echo, channel, payload)).toEqual({ rejected: true });
});

test('a well-formed message arrives without its extra fields', async () => {
  expect(await dispatch(echo, 'settings:change', { sound: true, other: 1 })).toEqual({
    value: { sound: true },
  });
});

test('an action keeps every field, since another game may have one of the same name', async () => {
  const payload = { id: 'abcdef01', action: { type: 'guess', word: 'gatos', board: 2 } };
  expect(await dispatch(echo, 'play:act', payload)).toEqual({ value: payload });
});

test("only the app's own files are served", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'renderer'));
  for (const name of ['outside.js', 'renderer/own.js', 'renderer/notes.txt'])
    writeFileSync(join(folder, name), name);
  const serve = (path) => readAppFile(join(folder, 'renderer'), path);
  expect(serve('/own.js').body.toString()).toBe('renderer/own.js');
  for (const path of [
    '/../outside.js',
    '/%2e%2e/outside.js',
    '/..\\outside.js',
    join(folder, 'outside.js'),
    '/notes.txt',
    '/own.js\0',
    '/',
  ]) {
    expect(serve(path)).toBeNull();
  }
});

test('links open only on the known hosts, over https', () => {
  for (const link of [LINKS.rae('cañón'), LINKS.wikcionario('cañón'), LINKS.licence])
    expect(allowedLink(link)).toBe(link);
  const others = [
    'http://dle.rae.es/a',
    'https://dle.rae.es.example.com/',
    'https://dle.rae.es@example.com/',
    'https://x@dle.rae.es/',
    'https://dle.rae.es:8443/',
    'file:///tmp',
    'javascript:1',
    '',
  ];
  expect(others.filter(allowedLink)).toEqual([]);
});

test('a window saved on a screen that is gone comes back on one that is there', () => {
  const screen = { x: 0, y: 0, width: 1280, height: 700 };
  const place = { x: 100, y: 20, width: 500, height: 600 };
  expect(initialBounds(place, screen, [screen])).toEqual(place);
  expect(initialBounds({ ...place, x: 2000, height: 1200 }, screen, [screen])).toEqual({
    x: 390,
    y: 0,
    width: 500,
    height: 700,
  });
});

test('on a 1366×768 screen at 150%, the window fits with its title bar', () => {
  const screen = { x: 0, y: 0, width: 911, height: 472 };
  const { y, width, height } = initialBounds(undefined, screen, [screen]);
  expect(minimumSize([screen]).height).toBeLessThanOrEqual(height);
  expect(y).toBeGreaterThanOrEqual(0);
  expect(height + 32).toBeLessThanOrEqual(screen.height);
  expect(width).toBeLessThanOrEqual(screen.width);
});
