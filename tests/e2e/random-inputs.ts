import { errors } from 'playwright-core';
import { encodeChallenge } from '../../src/core/games/adivina/challenges/challenge-code';
import { pick } from '../../src/core/values/random';
import { fold } from '../../src/core/words/letters';
import { MISSES } from '../support/player';
import { someAnswer } from './random-answers';

const KEYS = [
  ...'aeiosnrltcdkw7 ?;',
  ...['Enter', 'Enter', 'Backspace', 'Control+Backspace', 'Tab', 'Shift+Tab'],
  ...['ArrowLeft', 'ArrowDown', 'Control+a'],
];
const PASTES = ['cañón', '<b>x</b>', '😀', 'a'.repeat(300), '\u202eosa', '-3', '=1+1', '</script>'];
export const [SMALL, LARGE] = [
  [360, 560],
  [1920, 1080],
];
const SIZES = [
  [620, 820],
  [1400, 600],
  [400, 1000],
];

export const CLUED_LIST = `el árbol;Tiene tronco y ramas
la jirafa;Animal de cuello largo
tuvo;Ayer ___ fiebre
el limón;Fruta amarilla y ácida
la vergüenza;Te pone colorado
barco;Va por el mar`;
const LISTS = [
  CLUED_LIST,
  'piña;Fruta tropical\nsol;Estrella\nsacar fotos;Con la cámara',
  'uva, pera, kuzú',
  'el coche / el carro\nel zumo / el jugo\nla patata / la papa',
];
const LIST_GAMES = ['Adivina', 'Ahorcado', 'De la A', 'Ortografía', 'Dictado', 'Repasar'];

/** Ways from the menu to what lies too deep for chance alone. A list in a way is a choice. */
const ERRANDS = [
  ...Array(3).fill(['Mis listas', 'Viernes', LIST_GAMES, 'Empezar']),
  ['Mis listas', 'Viernes', 'Imprimir', ['Sopa', 'Unir', 'Examen', 'Crucigrama'], 'Guardar'],
  ['Mis listas', 'Viernes', ['Quién las', 'Ver el resumen', 'Editar']],
  ['Mis listas', 'Nueva lista', 'Nombre de la lista', 'Palabras', 'Guardar'],
  ['Ajustes', 'Importar', 'Importar', 'Deshacer'],
  ['Ajustes', 'Importar', 'Importar', 'Exportar'],
  ['Diccionario', 'Buscar una palabra', 'Conjugar'],
  ['Mis palabras', 'Aprender palabras nuevas', 'Empezar'],
  ['Ortografía', ['Dictado', 'G y J'], 'Empezar'],
  ['Retos', 'Pega el código', 'Jugar el reto'],
  ['Variantes', 'Contrarreloj', 'Empezar'],
  ['6 letras', 'Modo libre', 'Rendirse', 'Sí, me rindo', 'Analizar partida'],
];
const ERRAND_PATIENCE_MS = 1500;

const CODES = ['pared', 'cocina'].map((word) => encodeChallenge({ word, limit: 60 }));

/** What a field is for, by its label, so that the screens behind it are reached too. */
const SENSIBLE = [
  [/código/, [CODES[0], CODES.join(' ')]],
  [/^Palabras/, LISTS],
  [/^Nombre de la lista/, ['Viernes', 'Viernes', '<i>Frutas</i>']],
  [/^Buscar una palabra/, ['tuvieron', 'fuimos', 'quejarse', 'sielo', 'echar de menos']],
  [/intentos/i, ['gatos\nperro']],
  [/^Respuesta/, ['perro']],
  [/^Nombre/, ['Eva', 'Íñigo', '<i>Leo</i>']],
  [/./, ['perro', 'tuvieron', 'sol']],
];

/** Runs in the page: marks a control that a person could reach, and favours those least tried. */
function aimAt([choice, tried]) {
  const scope = document.querySelector('dialog.modal[open]') ?? document;
  const screen = document.querySelector('.screen').localName;
  const visible = (selector) =>
    [...scope.querySelectorAll(selector)].filter((each) => each.offsetParent !== null);
  const labelOf = (each) =>
    (each.ariaLabel ?? each.labels?.[0]?.textContent ?? each.textContent)
      .replace(/\s+/g, ' ')
      .trim();
  // Buttons made from a word or a figure count as one, or they would always be new.
  const keyOf = (each) =>
    `${screen} ${each.closest('li, td, p, .row') ? each.className : labelOf(each).slice(0, 9)}`;
  const controls = visible(
    'button:enabled:not(.key, .cell, .day), input:not(.visually-hidden, [type=file]), textarea, a, summary, select, .file-button',
  );
  const pieces = visible('.key, .cell:enabled, .day:enabled');
  const fewest = Math.min(...controls.map((each) => tried[keyOf(each)] ?? 0));
  const rare = controls.filter((each) => (tried[keyOf(each)] ?? 0) === fewest);
  // A game's pieces or else the screen's main action, which is how a set-up leads to its game.
  const obvious = pieces.length > 0 ? pieces : visible('button.primary:enabled');
  const pool = choice < 0.15 && obvious.length > 0 ? obvious : choice < 0.8 ? rare : controls;
  const target = pool[Math.floor(((choice * 1000) % 1) * pool.length)];
  if (!target) return null;
  target.scrollIntoView({ block: 'center' });
  if (target.matches('select')) {
    // Its menu would open outside the page.
    target.selectedIndex = Math.floor(((choice * 1e6) % 1) * target.length);
    for (const type of ['input', 'change'])
      target.dispatchEvent(new Event(type, { bubbles: true }));
    return { key: keyOf(target) };
  }
  const { x, y, width, height } = target.getBoundingClientRect();
  const isField = target.matches('textarea, [type=text], [type=search], [type=password]');
  const point = [x + width / 2, y + height / 2];
  return { point, key: keyOf(target), label: isField ? labelOf(target) : null };
}

/** Things that a person might do next, each as often as it appears. An errand calls `observe` on its way. */
export function randomInputs(player, random, observe) {
  const { page, app } = player;
  const tried = {};
  const neverRun = new Set(ERRANDS);
  page.on('filechooser', (chooser) => {
    const file = { name: 'Viernes.csv', mimeType: '', buffer: Buffer.from(CLUED_LIST) };
    // The editor may have been left by now.
    chooser.setFiles(file).catch(() => undefined);
  });
  async function click() {
    const target = await page.evaluate(aimAt, [random(), tried]);
    if (!target) return;
    tried[target.key] = (tried[target.key] ?? 0) + 1;
    if (!target.point) return;
    await page.mouse.click(...target.point, { clickCount: random() < 0.1 ? 2 : 1 });
    if (target.label === null || random() < 0.2) return;
    await fill(target.label);
    if (random() < 0.5) return;
    // On through the form, as someone who means it would.
    await page.keyboard.press('Tab');
    const next = await page.evaluate(() => document.activeElement.labels?.[0]?.textContent.trim());
    if (next) await fill(next);
    await page.keyboard.press('Enter');
  }
  async function fill(name) {
    const [, texts] = SENSIBLE.find(([label]) => label.test(name)) ?? SENSIBLE.at(-1);
    const text = name === 'Tu respuesta' ? await someAnswer(player, random) : pick(texts, random);
    await page.keyboard.press('Control+a');
    await page.keyboard.insertText(text);
  }
  /** Several in a row, or no round would reach its end. */
  async function answer() {
    for (let left = pick([1, 5, 30], random); left > 0; left--) {
      if (!(await page.locator('.answer input, review-screen').count())) return;
      if (await page.locator('dialog.modal[open]').count()) return;
      if (await page.locator('.answer input:focus').count()) await fill('Tu respuesta');
      await page.keyboard.press((await page.locator('.choosing:focus').count()) ? '1' : 'Enter');
    }
  }
  async function errand() {
    await tell({ type: 'show', screen: 'menu' });
    // A way that was shut is tried again, or a long run could still miss what lies at its end.
    const way = pick(neverRun.size > 0 && random() < 0.6 ? [...neverRun] : ERRANDS, random);
    for (const names of way) {
      const name = pick([names].flat(), random);
      const control = page
        .locator('button, label')
        .filter({ hasText: new RegExp(`^\\s*${name}`), visible: true })
        .or(page.locator(`.icon-button[aria-label="${name}"]`));
      try {
        await control.last().waitFor({ timeout: ERRAND_PATIENCE_MS });
        await observe();
        await control.last().click({ timeout: ERRAND_PATIENCE_MS });
      } catch (error) {
        // The way may be shut: the list was deleted, or a dialog asks something first.
        if (error instanceof errors.TimeoutError) return;
        throw error;
      }
      if (await page.locator(':is(textarea, [type=text], [type=search]):focus').count())
        await fill(name);
    }
    neverRun.delete(way);
  }
  async function solve() {
    await answer();
    const { secrets, secret = '' } = player.savedGames()[0]?.setup ?? {};
    if (await page.locator('letter-input').count())
      await player.enter(fold(pick(secrets ?? [secret], random)));
  }
  const key = () => page.keyboard.press(pick(KEYS, random));
  const tell = (event) =>
    player.inWindow((window, sent) => window.webContents.send('adivina:event', sent), event);
  const rarely = [
    () => player.inWindow((window, size) => window.setContentSize(...size), pick(SIZES, random)),
    () => app.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend')),
    () => tell({ type: 'show', screen: 'menu' }),
    () => tell({ type: 'show', screen: pick(['menu', 'help', 'settings'], random) }),
  ];
  return [
    ...Array(16).fill(click),
    ...Array(5).fill(key),
    () => player.enter(pick(Object.values(MISSES).flat(), random)),
    solve,
    () => page.keyboard.press('Escape'),
    () => page.keyboard.insertText(pick(PASTES, random)),
    () => pick(rarely, random)(),
    () => (random() < 0.4 ? errand() : solve()),
  ];
}
