import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rueda } from '../../../../src/core/games/rueda';
import { RING_LETTERS } from '../../../../src/core/games/rueda/letters';
import { resultsOf } from '../../../../src/core/lists/list-round';
import { fold } from '../../../../src/core/words/letters';
import { contextWith, lexicon, tableFor } from '../../../support/context';
import { scratchFolder } from '../../../support/folders';
import { openService } from '../../../support/play-service';

const { rules, lists, daily } = rueda;
const SOLO = { game: 'rueda', mode: 'solo', level: null, limit: null };
const DUO = { ...SOLO, mode: 'duo', names: ['Ana', 'Rojos'] };

const wordsOf = (ring) => ring.map(({ wanted }) => wanted.answer);

function tableOf(request, context = contextWith()) {
  const setup = rules.setUp(request, context).accepted;
  const table = tableFor(rules, setup, context);
  const word = () =>
    wordsOf(setup.rings[table.state.turn])[table.state.sides[table.state.turn].place];
  const say = (text = word()) => table.act({ type: 'answer', text, step: table.state.step });
  const miss = () => say(`${table.view.clue.letter}wwwwwwwww`);
  return Object.assign(table, { setup, say, miss, pass: () => say('paso') });
}

const turn = (word, clue, number = 1) => ({
  ...{ list: 'abcdef01', name: 'Lista', round: 'abcdef02', number, total: 9 },
  ...{ word, written: word, clue, isClueShown: true, anyLetters: false },
});
const listOf = (...pairs) =>
  lists.request(pairs.map(([word, clue], at) => turn(word, clue, at + 1)));

test('a ring has 25 letters, without K or W, and what is passed comes round again', async () => {
  const table = tableOf(SOLO);
  expect(table.view.sides[0].letters.map(({ letter }) => letter).join('')).toBe(
    'abcdefghijlmnñopqrstuvxyz',
  );
  await table.pass();
  await table.miss();
  for (let place = 2; place < 25; place++) await (place === 13 ? table.pass() : table.say());
  expect(table.view.clue).toMatchObject({ letter: 'a', isInitial: true });
  await table.pass();
  expect(table.view.clue.letter).toBe('ñ');
  await table.say();
  await table.say();
  expect(table.view).toMatchObject({
    outcome: 'played-out',
    winner: 0,
    sides: [{ right: 24, wrong: 1 }],
  });
  expect(rules.wordsShown(table.state).filter(({ result }) => result === 'missed')).toMatchObject([
    { word: wordsOf(table.setup.rings[0])[1] },
  ]);
});

test.each([
  ['el Árbol', { answer: { result: 'right' } }],
  ['arbol', { answer: { result: 'tilde' } }],
  ['árvol', { answer: { result: 'slip' } }],
  ['harbol', { answer: { result: 'slip' } }],
  ['abeto', { answer: { result: 'wrong' } }],
])('«%s» for «árbol» is judged', async (typed, last) => {
  const table = tableOf(listOf(['árbol', 'Tiene tronco'], ['casa', 'Hogar']));
  await table.say(typed);
  expect(table.view.last).toMatchObject({ word: 'árbol', ...last });
});

test('nothing, another letter, the clue’s other word or late input costs nothing', async () => {
  const table = tableOf(listOf(['auto', 'Tiene ruedas'], ['coche', 'Tiene ruedas']));
  const refusals = [await table.say(' '), await table.say('moto'), await table.say('coche')];
  refusals.push(await table.act({ type: 'pass', step: 7 }));
  expect(refusals.map(({ reason }) => reason)).toEqual([
    'no-answer',
    'other-letter',
    'also-fits',
    'not-now',
  ]);
  expect(table.view.step).toBe(0);
});

test('two take turns with a ring each, and a missed word is only its guesser’s', async () => {
  const players = [{ id: 'abcdef012345', name: 'Ana', aliases: [] }];
  const table = tableOf(DUO, contextWith({ players }));
  expect(new Set(table.setup.rings.flatMap(wordsOf)).size).toBe(50);
  const turns = [];
  for (const move of ['say', 'pass', 'say', 'miss', 'miss']) {
    await table[move]();
    turns.push(table.view.turn);
  }
  expect(turns).toEqual([0, 1, 1, 0, 1]);
  while (!table.view.outcome) await table.say();
  expect(table.view).toMatchObject({ winner: null, sides: [{ right: 24 }, { right: 24 }] });
  const missed = rules.wordsShown(table.state).filter(({ result }) => result === 'missed');
  expect(missed.map(({ guesser }) => guesser)).toEqual([
    { name: 'Ana', player: players[0].id },
    { name: 'Rojos' },
  ]);
});

test.each([
  ['the leader, in their turn', ['say', 'say'], null],
  ['the leader, once the turn has passed', ['say', 'pass'], null],
  ['the one behind, when the other has finished', Array(25).fill('say'), 0],
  ['the one ahead, when the other has finished', ['miss', 'say', ...Array(47).fill('miss')], 1],
])('a ring for two is given up by %s', async (_who, moves, winner) => {
  const table = tableOf(DUO);
  for (const move of moves) await table[move]();
  await table.act({ type: 'giveUp' });
  expect(table.view).toMatchObject({ outcome: 'gave-up', winner, isContested: winner === null });
});

test('each side has its own time, and one goes on when the other’s is up', async () => {
  const { start, clock, play, games } = await openService(scratchFolder());
  const game = await start({ ...DUO, limit: 180 });
  await clock.advance(100_000);
  const { session } = await game.act({ type: 'pass', step: 0 });
  expect([session.clock.remainingMs, session.view.sides[0].remainingMs]).toEqual([180_000, 80_000]);
  await clock.advance(180_000);
  expect(play.current).toMatchObject({ view: { turn: 0 }, clock: { remainingMs: 80_000 } });
  await clock.advance(80_000);
  expect(games.finished).toMatchObject([{ state: { outcome: 'out-of-time' } }]);
  // Only the definitions that came up were missed.
  expect(rules.wordsShown(games.finished[0].state)).toHaveLength(3);
});

test('a level deals its own words, and never today’s daily ones', () => {
  const today = wordsOf(
    tableOf({ game: 'rueda', mode: 'daily', day: '2026-12-25' }).setup.rings[0],
  );
  for (const level of ['básico', 'medio', 'avanzado']) {
    const words = tableOf({ ...DUO, level }).setup.rings.flatMap(wordsOf);
    expect(new Set(words.map((word) => lexicon.entry(word).level))).toEqual(new Set([level]));
    expect(words.filter((word) => today.includes(word))).toEqual([]);
  }
});

test('the daily ring keeps its day with thirteen right, however it ends', async () => {
  const request = { game: 'rueda', mode: 'daily', day: '2026-12-25' };
  expect(rules.setUp({ ...request, day: '2026-12-26' }, contextWith()).refusal.reason).toBe(
    'day-unavailable',
  );
  for (const [right, state] of [
    [12, 'lost'],
    [13, 'won'],
  ]) {
    const table = tableOf(request);
    for (let answer = 0; answer < right; answer++) await table.say();
    expect(daily.standing(table.state).state).toBe('begun');
    await table.act({ type: 'giveUp' });
    expect(daily.standing(table.state)).toMatchObject({ state, score: right });
  }
});

test('whatever is played, a view holds no word that is still open', async () => {
  const moves = fc.array(fc.constantFrom('say', 'miss', 'pass'), { maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(moves, async (played) => {
      const table = tableOf(DUO);
      for (const move of played) await table[move]();
      const shown = JSON.stringify({
        ...table.view,
        clue: { ...table.view.clue, partOfSpeech: null },
      });
      const open = table.setup.rings.flatMap((ring, side) =>
        wordsOf(ring).filter((_, place) => !table.state.sides[side].answers[place]),
      );
      expect(open.filter((word) => shown.includes(`:"${word}"`))).toEqual([]);
    }),
    { numRuns: 20 },
  );
});

test('a list of any size is played whole, each entry once, at a letter that it has', async () => {
  const words = lexicon.secrets(6).map(({ word }) => word);
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(words, { minLength: 1, maxLength: 70 }),
      async (chosen) => {
        let left = chosen.map((word, at) => turn(word, `Pista ${at}`)).filter(lists.takes);
        const results = [];
        while (left.length > 0) {
          const dealt = lists.deal(left);
          left = left.filter((entry) => !dealt.includes(entry));
          const table = tableOf(lists.request(dealt));
          const [ring] = table.setup.rings;
          expect(ring.every(({ letter, wanted }) => fold(wanted.answer).includes(letter))).toBe(
            true,
          );
          expect(ring.map(({ letter }) => letter)).toEqual(
            RING_LETTERS.filter((each) => ring.some(({ letter }) => letter === each)),
          );
          while (!table.view.outcome) await table.say();
          results.push(...resultsOf(dealt, rules.wordsShown(table.state)));
        }
        expect(results.map(({ word, result }) => `${word} ${result}`).sort()).toEqual(
          chosen.map((word) => `${word} found`).sort(),
        );
      },
    ),
    { numRuns: 25 },
  );
});

test('a list’s entry needs a clue that says more than its word', () => {
  expect(['', 'sol', 'Estrella'].map((clue) => lists.takes(turn('sol', clue)))).toEqual([
    false,
    false,
    true,
  ]);
});
