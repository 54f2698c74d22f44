import { describe, expect, test } from 'vitest';
import { analyseTyped, cardsOf, HINT, known, play } from '../../../../support/coaching';
import { lexicon } from '../../../../support/context';

const lastCard = async (...game) => (await cardsOf(await play(...game))).at(-1);

describe('a guess is judged by what a person can know', () => {
  test('a good word that is never a secret is as good as the secret', async () => {
    expect(await lastCard('suerte', ['fuerte', 'muerte'])).toMatchObject({
      possible: ['SUERTE', 'MUERTE'],
      skill: 99,
      why: 'Era cara o cruz entre dos palabras igual de probables.',
      advised: 'Tan buena como la del entrenador, SUERTE.',
    });
    expect((await play('suerte', ['fuerte', HINT])).view.hints).toEqual([
      { kind: 'remaining', count: 2 },
    ]);
  });

  test.each([
    [
      'lunes',
      ['aireo', 'multa', 'lucen'],
      'de LUCIR, y la palabra secreta nunca es una forma conjugada',
    ],
    ['silla', ['mujer', 'gatos'], 'es un plural de GATO, y la palabra secreta nunca es un plural'],
    ['tortuga', ['paisaje', 'recitar', 'furioso'], 'No podía ganar: ya sabías que lleva la A'],
    ['lunes', ['elige', 'tenue'], 'que lleva la E una sola vez'],
    ['perro', ['cielo'], 'Probaba 5 letras nuevas.'],
    ['perro', ['salsa'], 'Repetía letras, así que solo probaba 3 letras nuevas.'],
  ])('%s after %s says why', async (secret, guesses, why) => {
    expect((await lastCard(secret, guesses)).why).toContain(why);
  });

  test('a last try that cannot win gets 0, however well it parts the words', async () => {
    const guesses = ['cielo', 'pasto', 'mundo', 'vicio', 'burro', 'fugaz'];
    const card = await lastCard('forro', guesses, { mode: 'challenge' });
    expect(card).toMatchObject({ skill: 0, warns: true, advice: { couldWin: true } });
    expect(card.why).toMatch(/^Era tu último intento y no podía ganar/);
  });

  test('a good probing word is not warned about', async () => {
    const card = await lastCard('zorro', ['terco', 'digas']);
    expect(card).toMatchObject({ warns: false, reason: { kind: 'probe', newLetters: 5 } });
    expect(card.skill).toBeGreaterThan(90);
  });

  test('an even chance is called equal, and words keep their tildes', async () => {
    const card = await lastCard('ratón', ['noria', 'arpon', 'raton']);
    expect(card).toMatchObject({ skill: 99, advised: 'Tan buena como la del entrenador, RAZÓN.' });
    expect(card.possible).toEqual(expect.arrayContaining(['RATÓN', 'RAZÓN']));
  });

  test('a guess is corrected exactly when it got less than 99', async () => {
    const cards = [
      ...(await cardsOf(await play('zorro', ['poeta', 'gordo', 'forro', 'zorro']))),
      ...(await cardsOf(await play('playa', ['noria', 'plata', 'plaza', 'playa']))),
    ];
    const isCorrected = ({ advised }) => /habría jugado [A-ZÁÉÍÓÚÑ]/.test(advised);
    expect(cards.map(isCorrected)).toEqual(cards.map(({ skill }) => skill < 99));
    expect(new Set(cards.map(isCorrected)).size).toBe(2);
  });

  test('the analysis knows the hints', async () => {
    expect(await lastCard('perro', [HINT, HINT, HINT, HINT, 'perro'])).toMatchObject({
      before: { all: 1 },
      skill: 99,
      luck: 50,
      advised: 'El entrenador habría jugado lo mismo.',
    });
    const hinted = await play('perro', ['bicis', HINT, HINT, HINT]);
    const [{ count }] = hinted.view.hints;
    await hinted.act({ type: 'guess', word: 'perro' });
    expect((await cardsOf(hinted))[1].before.all).toBe(count);
  });

  test('and a chosen topic, and a clue', async () => {
    const choice = { topic: 'animales', level: null };
    expect((await lastCard('abeja', ['cielo'], { choice })).before.all).toBeLessThan(150);
    expect((await lastCard('abeja', ['abeja'], { clue: true })).luck).toBe(50);
  });

  test('in a challenge with a conjugated word, the forms of known words are the likely ones', async () => {
    const card = await lastCard('comimos', ['corneta', 'cocidos', 'comimos'], {
      mode: 'challenge',
    });
    expect(card.skill).toBe(99);
    expect(['comimos', 'cosimos']).toContain(card.advice.word);
  });
});

test('«Lo que ya sé» has what the colours prove, and what follows from them', async () => {
  expect(known(await play('lunes', ['elige']))).toContain(
    'Lleva la E una sola vez, pero no en la primera ni en la quinta posición.',
  );
  expect(known(await play('carta', ['carpa', 'tumbo']))).toContain('La cuarta letra es la T.');
});

describe('a game played elsewhere', () => {
  const clean = analyseTyped('noria\narpon\nraton', 'raton');

  test('gets the grades that it would get here', async () => {
    const here = await cardsOf(await play('ratón', ['noria', 'arpon', 'raton']));
    const { accepted } = await clean;
    expect(accepted.secret).toBe('ratón');
    expect(here).toMatchObject(accepted.guesses);
  });

  test.each([
    'NORIA, ARPÓN, RATÓN.',
    '\uFEFF1. Noria\r\n2) Arpo\u0301n\r\n3.º ratón\r\n',
    'Intento 1: noria\nIntento 2: arpon\nIntento 3: raton',
    'La palabra del día #301 3/6\n\n🟨🟨🟨⬛🟨 NORIA\n🟨🟨⬛🟩🟩 ARPON\n🟩🟩🟩🟩🟩 RATON\nhttps://example.org/juego',
    'N O R I A\nA R P O N\nR\tA\tT\tO\tN',
    'N\nO\nR\nI\nA\nA\nR\nP\nO\nN\nR\nA\nT\nO\nN\n',
    'noria → arpón → ratón',
    'noria, arpón y ratón',
  ])('reads %j like the clean one', async (guesses) => {
    expect(await analyseTyped(guesses, ' «Ratón» ')).toEqual(await clean);
  });

  test.each([
    ['', 'raton', { reason: 'no-guesses' }],
    ['Juego 3/6\n🟩🟩⬜⬜🟨', 'raton', { reason: 'only-colours' }],
    ['noria', '', { reason: 'no-answer' }],
    ['noria', 'el ratón', { reason: 'several-answers' }],
    ['noria', 'gato', { reason: 'answer-length', word: 'gato' }],
    ['noria perros', 'raton', { reason: 'guess-length', word: 'perros', length: 5 }],
    ['plaça', 'raton', { reason: 'not-spanish', word: 'plaça' }],
    ['raton noria', 'raton', { reason: 'after-the-answer', word: 'noria' }],
    ['noria '.repeat(10), 'raton', { reason: 'too-many-guesses', limit: 9 }],
    ['norix', 'ratom', { reason: 'unknown-words', words: ['norix', 'ratom'] }],
  ])('%j for %j is refused', async (guesses, answer, refusal) => {
    expect(await analyseTyped(guesses, answer)).toEqual({ refusal });
  });

  test('may hold words that this game lacks, a plural for an answer, and more than six tries', async () => {
    const trusted = await analyseTyped('norix ratom', 'ratom', { trustsWords: true });
    expect(trusted.accepted.coachGame.at(-1).word).toBe('ratom');
    expect((await analyseTyped('noria', 'gatos')).accepted.anyForm).toBe(true);
    const long = await analyseTyped('cielo pasto mundo vicio burro fugaz forro', 'forro');
    expect(long.accepted.guesses.findIndex(({ isLastTry }) => isLastTry)).toBe(6);
  });
});

test.each([
  ['gatos\nmundo\nperro 3/6', 'perro', 3],
  ['gatos, mundo y perro 3/6', 'perro 3/6', 3],
  ['Juego 1/6\nperro', 'perro', 1],
  ['gatos 1/6\nmundo 2/6\nperro 3/6', 'perro', 3],
  ['Juego #12 3/6\ngatos\nmundo\nperro', 'perro', 3],
  ['gatos\nmundo\nperro\nJuego 3/6', 'perro', 3],
  ['gatos\nmundo\ncielo\npasto\ntorre\ncerro X/6', 'perro', 6],
])('a score beside a guess drops no guess: %j', async (guesses, answer, count) => {
  expect((await analyseTyped(guesses, answer)).accepted.guesses).toHaveLength(count);
});

test.each([
  ['forro', 'cielo pasto mundo'],
  ['perro', 'cielo pasto mundo'],
  ['llave', 'mundo pasto cielo'],
  ['camino', 'suerte perros tienen'],
])('a correction for %s names a known word, and says why', async (secret, guesses) => {
  const cards = await cardsOf(await play(secret, guesses.split(' ')));
  const corrections = cards.filter(({ advised }) => /habría jugado \p{Lu}/u.test(advised));
  for (const { advised } of corrections) expect(advised).toMatch(/, que /);
  const named = cards
    .slice(1)
    .flatMap(({ advice }) => (advice && advice.word !== secret ? advice.word : []));
  expect(named.map((word) => lexicon.meaning(word)?.level)).not.toContain('avanzado');
  expect(cards.some(({ advised }) => advised !== '')).toBe(true);
});
