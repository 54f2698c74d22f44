import { encodeChallenge } from '../../src/core/games/adivina/challenges/challenge-code';
import { pick } from '../../src/core/values/random';
import { fold } from '../../src/core/words/letters';
import { MISSES } from '../support/player';

const KEYS = [
  ...'aeiosnrltcdkw7 ?;',
  ...['Enter', 'Enter', 'Backspace', 'Control+Backspace', 'Tab', 'Shift+Tab'],
  ...['ArrowLeft', 'ArrowDown', 'Control+a'],
];
const PASTES = ['cañón', '<b>x</b>', '😀', 'a'.repeat(300), '\u202eosa', '-3', '=1+1', '</script>'];
const SIZES = [
  [360, 560],
  [620, 820],
  [1400, 600],
  [400, 1000],
];

/** What a field is for, by its label, so that the screens behind it are reached too. */
const SENSIBLE = [
  [/código/, [encodeChallenge({ word: 'pared', limit: 60 })]],
  [/^Palabras/, ['piña;Fruta tropical\nsol;Estrella\nsacar fotos;Con la cámara', 'uva, pera']],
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
    'button:enabled:not(.key, .cell, .day), input:not(.visually-hidden, [type=file]), textarea, a, summary',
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
  const { x, y, width, height } = target.getBoundingClientRect();
  const isField = target.matches('textarea, [type=text], [type=search], [type=password]');
  const point = [x + width / 2, y + height / 2];
  return { point, key: keyOf(target), label: isField ? labelOf(target) : null };
}

/** Things that a person might do next, each as often as it appears. */
export function randomInputs(player, random) {
  const { page, app } = player;
  const tried = {};
  async function click() {
    const target = await page.evaluate(aimAt, [random(), tried]);
    if (!target) return;
    tried[target.key] = (tried[target.key] ?? 0) + 1;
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
    await page.keyboard.press('Control+a');
    await page.keyboard.insertText(pick(texts, random));
  }
  async function solve() {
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
  ];
}
