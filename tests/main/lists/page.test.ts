import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playableEntries } from '../../../src/core/lists/list-round';
import { turnClue } from '../../../src/core/lists/list-turn';
import { PAGE_BLOCKS } from '../../../src/core/lists/shared-page';
import { seededRandom } from '../../../src/core/values/random';
import { listInPage, pageNameOf, pageOf } from '../../../src/main/lists/page';
import { lexicon } from '../../support/context';
import { scratchFolder } from '../../support/folders';

const OPTIONS = { game: 'adivina', isShuffled: true, isClueShown: false };

/** Makes a page from a template whose code takes 200 KB. */
function share(entries) {
  const appFolder = scratchFolder();
  const blocks = Object.values(PAGE_BLOCKS).map((id) => `<script id="${id}"></script>`);
  mkdirSync(join(appFolder, 'out/page'), { recursive: true });
  writeFileSync(join(appFolder, 'out/page/list.html'), blocks.join('').padEnd(200_000));
  const list = { id: 'abcdef12', name: 'Lista', anyLetters: false, entries };
  return pageOf(list, OPTIONS, { lexicon, appFolder });
}

test('a page carries as much of the dictionary as fits', async () => {
  const entries = ['el limón', 'refrigerador'].map((written) => ({ written, clue: '</script>$1' }));
  const { accepted: page } = await share(entries);
  expect(page.length).toBeLessThan(500_000);
  expect(listInPage(page).accepted).toMatchObject({ entries, options: OPTIONS, knownLetters: 5 });
});

test('a word with two right spellings has both, however far down a long list', async () => {
  const words = [...lexicon.byUse().slice(0, 600), 'hiedra'];
  const { accepted: page } = await share(words.map((written) => ({ written, clue: '' })));
  expect(new Map(listInPage(page).accepted.spellings).get('hiedra').also).toEqual(['yedra']);
});

test('a list too large for a page is refused', async () => {
  const random = seededRandom(1);
  const noise = () =>
    String.fromCharCode(...Array.from({ length: 160 }, () => 0x4e00 + random() * 5000));
  const entries = Array.from({ length: 2000 }, () => ({ written: 'sol', clue: noise() }));
  expect(await share(entries)).toEqual({ refusal: { reason: 'page-too-large' } });
});

test("a list's name cannot steer the path", () => {
  expect(pageNameOf({ name: '../Niños: 3/B' })).toBe('lista-niños-3-b.html');
});

test('a page, which has no dictionary, hides the same forms in a clue as the app', async () => {
  const { accepted: page } = await share([
    { written: 'el lápiz', clue: 'Hay dos lápices' },
    { written: 'maestro', clue: 'La maestra' },
    { written: 'sacar fotos', clue: 'Hacer fotos' },
  ]);
  const clues = playableEntries(listInPage(page).accepted.entries).map(turnClue);
  expect(clues).toEqual(['Hay dos ____', 'La ____', 'Hacer ____']);
});
