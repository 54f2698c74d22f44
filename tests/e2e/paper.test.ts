import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { writeLists } from '../../scripts/bench/glossary-lists';
import { scratchFolder } from '../support/folders';
import { glossaryList } from '../support/paper';
import { launch } from './launch';
import { launchWithLists, pagesIn, savePdf } from './print';

/** Only Linux installs Poppler, which reads the PDFs here. The self-test saves one on every system. */
const withPoppler = test.runIf(process.platform === 'linux');

const KINDS = ['Crucigrama', 'Sopa de letras', 'Unir', 'Examen'];
const FRUIT = [
  { written: 'la piña', clue: 'La piña es tropical' },
  { written: 'el limón', clue: '<b>Ácido</b> & "${1}" </script><img src=x>' },
  { written: 'el melón', clue: 'Grande y dulce' },
  { written: 'kuzú', clue: '' },
];

const bare = (text) => text.replace(/\s/g, '');
const infoOf = (path) => execFileSync('pdfinfo', [path], { encoding: 'utf8' });
const previewOf = ({ page }) => page.locator('.sheet-page').allTextContents();
const lettersOf = (text) => [...bare(text)].sort().join('');

async function choose({ page, click }, kind) {
  await click(kind);
  await page.locator('.sheet-title').getByText(kind).first().waitFor();
}

withPoppler(
  'each kind is saved as previewed and opened, with its answers apart and its clues as text',
  async () => {
    const player = await launchWithLists({ 'La fruta': FRUIT });
    await player.click('Mis listas', 'La fruta', 'Imprimir');
    await player.heading('Queda fuera 1 palabra');
    const saved = [];
    for (const kind of KINDS) {
      await choose(player, kind);
      const before = await previewOf(player);
      await expect
        .poll(async () => (await player.click('Otra'), previewOf(player)), { timeout: 15_000 })
        .not.toEqual(before);
      saved.push(await savePdf(player));
      const pages = pagesIn(saved.at(-1));
      expect(pages.map(lettersOf)).toEqual((await previewOf(player)).map(lettersOf));
      expect(bare(pages.pop())).toMatch(/Soluciones.*lapiña/);
      expect(pages).toHaveLength(kind === 'Examen' ? 2 : 1);
      for (const page of pages.map(bare)) {
        expect(page).toMatch(/^Lafruta.*Nombre.*Fecha/);
        if (kind === 'Sopa de letras') continue;
        expect(page).toContain(bare(FRUIT[1].clue));
        expect(page).toContain('La____estropical');
      }
    }
    expect(await player.app.evaluate(() => globalThis.opened)).toEqual(saved);
    expect(
      await player.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length),
    ).toBe(1);
  },
);

withPoppler(
  'the paper is remembered, and neither the theme nor the text size reaches it',
  async () => {
    const player = await launchWithLists({ Repaso: glossaryList(20) });
    const { page, click } = player;
    const pictureOf = (path) => execFileSync('pdftoppm', ['-r', '30', '-f', '1', '-l', '1', path]);
    await click('Mis listas', 'Repaso', 'Imprimir');
    await page.getByLabel('Carta').check();
    const plain = await savePdf(player);
    expect(infoOf(plain)).toContain('(letter)');

    await page.evaluate(() =>
      window.adivina.request('settings:change', { theme: 'dark', textSize: 200 }),
    );
    await expect
      .poll(() => player.inWindow((window) => window.webContents.getZoomFactor()))
      .toBe(2);
    expect(pictureOf(await savePdf(player)).equals(pictureOf(plain))).toBe(true);

    await page.getByLabel('A4').check();
    await page.reload();
    await click('Mis listas', 'Repaso', 'Imprimir');
    expect(await page.getByLabel('A4').isChecked()).toBe(true);
    expect(infoOf(await savePdf(player))).toContain('(A4)');
  },
);

withPoppler(
  'a long list with long clues runs over pages, and each clue is whole on one',
  async () => {
    const list = glossaryList(40).map(({ written }, at) => ({
      written,
      clue: `Q${at}Q ${at % 12 === 0 ? 'W'.repeat(980) : 'xyz '.repeat(at % 40)}Z${at}Z`,
    }));
    const player = await launchWithLists({ Larga: list });
    const { page } = player;
    await player.click('Mis listas', 'Larga', 'Imprimir');
    for (const kind of KINDS) {
      await choose(player, kind);
      if (kind === 'Sopa de letras') await page.getByLabel('Pistas').check();
      const pages = pagesIn(await savePdf(player)).map(bare);
      const leftOut = (await page.locator('.print-left-out').allTextContents()).join();
      const missing = list.filter(({ clue }) => !pages.some((text) => text.includes(bare(clue))));
      expect(missing.filter(({ written }) => !leftOut.includes(written))).toEqual([]);
      expect(missing.length).toBeLessThan(5);
      expect(pages).toHaveLength((await previewOf(player)).length);
      const spills = (bodies) =>
        bodies.filter((body) => body.scrollHeight > body.clientHeight).length;
      expect(await page.locator('.sheet-body').evaluateAll(spills)).toBe(0);
    }
  },
);

test('a list that makes no sheet says why, and a PDF that cannot be opened is still saved', async () => {
  const player = await launchWithLists({ Corta: [{ written: 'kuzú', clue: '' }] });
  await player.click('Mis listas', 'Corta', 'Imprimir');
  await player.sees('Un crucigrama necesita al menos dos palabras');
  expect(await player.button('Guardar PDF').count()).toBe(0);

  await player.app.evaluate(({ shell }) => {
    shell.openPath = async () => 'No application';
    shell.openExternal = () => Promise.reject(new Error('No application'));
  });
  await choose(player, 'Sopa de letras');
  const path = await savePdf(player);
  await player.alerts('No se ha podido abrir');
  expect(readFileSync(path, 'latin1')).toMatch(/^%PDF-/);
});

test.runIf(process.platform === 'linux')('the app answers while the viewer is open', async () => {
  const [profile, programs] = [scratchFolder(), scratchFolder()];
  const viewer = '#!/bin/sh\ntouch "$0.started"\nexec sleep 60\n';
  writeFileSync(join(programs, 'xdg-open'), viewer, { mode: 0o755 });
  await writeLists(profile, { Frutas: FRUIT });
  const player = await launch({ profile, env: { PATH: programs + delimiter + process.env.PATH } });
  await player.click('Mis listas', 'Frutas', 'Imprimir', 'Sopa de letras');
  await savePdf(player);
  await expect.poll(() => existsSync(join(programs, 'xdg-open.started'))).toBe(true);
  await player.click('Volver');
  await player.button('Compartir').waitFor();
});

test('a list that is too long for one PDF is printed a part at a time', async () => {
  const list = glossaryList(102);
  const player = await launchWithLists({ Larga: list });
  await player.click('Mis listas', 'Larga', 'Imprimir', 'Examen');
  await player.sees('se imprime en 2 partes');
  await player.page.getByLabel('Parte de la lista').selectOption('De la 52 a la 102');
  const answers = () => player.page.locator('.sheet-answer-columns bdi').allTextContents();
  await expect.poll(answers, { timeout: 15_000 }).toContain(list[101].written);
  expect(await answers()).not.toContain(list[50].written);
});

test('a crossword’s clue names another answer, unless the teacher asks for its number', async () => {
  const player = await launchWithLists({
    Granja: [
      { written: 'la vaca', clue: 'Da leche' },
      { written: 'el ternero', clue: 'Cría de la vaca' },
      { written: 'el establo', clue: 'Casa del ganado' },
    ],
  });
  await player.click('Mis listas', 'Granja', 'Imprimir');
  const firstPage = async () => (await previewOf(player))[0];
  await expect.poll(firstPage).toContain('Cría de la vaca');
  await player.page.getByLabel('Ocultar las respuestas que salen en otras pistas').check();
  await expect.poll(firstPage).toMatch(/Cría de la \[respuesta \d (horizontal|vertical)\]/);
});
