import { expect, test } from 'vitest';
import { wordsShownBy } from '../../../../src/core/any-game/games';
import { wordsIn } from '../../../../src/core/asking/text';
import { PRACTICE_GROUPS } from '../../../../src/core/spelling/doubts';
import { explainMiss } from '../../../../src/core/spelling/miss';
import { ruleOf } from '../../../../src/core/spelling/rules';
import { seededRandom } from '../../../../src/core/values/random';
import { WORD_LEVELS } from '../../../../src/core/words/entry';
import { answerQuery } from '../../../../src/main/play/game-contexts';
import { lexicon } from '../../../support/context';
import { copyOf, importFile, into } from '../../../support/copies';
import { scratchFolder } from '../../../support/folders';
import { openService } from '../../../support/play-service';

async function open(folder = scratchFolder()) {
  const service = await openService(folder);
  const { play, games, store, clock } = service;
  const roundOf = (id) => ({
    id,
    items: games.get(id).record.setup.items,
    write: (typed) => play.act(id, { type: 'write', typed }),
    act: (type) => play.act(id, { type }),
  });
  return {
    ...service,
    roundOf,
    async begin(source) {
      const { session } = await play.start({ game: 'ortografia', source, isDictated: false }, true);
      return { view: session.view, ...roundOf(session.id) };
    },
    ask: (query, payload = null) =>
      answerQuery(
        { game: 'ortografia', query, payload },
        { store, lexicon, clock, random: seededRandom(1), worker: { tasksOf: () => ({}) } },
      ),
  };
}

const ABA = { kind: 'rule', rule: 'aba', level: null };
const withV = (word) => word.replace(/b(?=a(s|mos|is|n)?$)/, 'v');

test('every group and level gives ten words with a sentence and one gap, and tells none', async () => {
  const { begin } = await open();
  for (const group of PRACTICE_GROUPS) {
    for (const level of [null, ...WORD_LEVELS]) {
      const round = await begin({ kind: 'group', group, level });
      expect(new Set(round.items.map(({ word }) => word)).size).toBe(10);
      let { view } = round;
      for (const { word, sentence, gaps } of round.items) {
        expect([Boolean(sentence), gaps.length]).toEqual([true, 1]);
        expect(ruleOf(gaps[0].rule ?? '')?.group ?? group).toBe(group);
        expect(view.asked.dictated).toBeNull();
        expect(wordsIn(view.asked.sentence)).not.toContain(word);
        ({ view } = (await round.write(word)).session);
      }
      expect(view.results.map(({ isRight }) => isRight)).toEqual(Array(10).fill(true));
    }
  }
});

test('a miss is taught, typed again, asked at the end, and sent to the review with a clue', async () => {
  const { begin, games } = await open();
  const round = await begin(ABA);
  const [{ word, sentence }, ...rest] = round.items;
  expect((await round.write('b')).refusal).toEqual({ reason: 'only-the-gap' });
  expect((await round.write(' ¿? ')).refusal).toEqual({ reason: 'no-answer' });
  const { miss } = (await round.write(withV(word))).session.view;
  expect(miss.word).toBe(word);
  expect(explainMiss(miss).lessons).toMatchObject([{ kind: 'rule', rule: 'aba' }]);
  expect((await round.write(withV(word))).refusal).toEqual({ reason: 'copy-differs' });
  let { session } = await round.write(word);
  for (const item of rest) ({ session } = await round.write(item.word));
  expect(session).toMatchObject({ over: false, view: { current: 0, asked: { isAgain: true } } });
  expect((await round.write(word)).session.over).toBe(true);
  const missed = wordsShownBy(games.get(round.id)).filter(({ result }) => result === 'missed');
  expect(missed).toEqual([{ word, result: 'missed', clue: expect.stringContaining(sentence) }]);
});

test('a round that is never got right still ends, and one given up blames no unasked word', async () => {
  const { begin, games } = await open();
  const round = await begin(ABA);
  let session;
  for (const { word } of [...round.items, ...round.items, ...round.items]) {
    await round.act('pass');
    ({ session } = await round.write(word));
  }
  expect(session.over).toBe(true);
  const other = await begin(ABA);
  await other.write(other.items[0].word);
  await other.act('giveUp');
  expect(wordsShownBy(games.get(other.id))).toEqual([
    { word: other.items[0].word, result: 'found' },
  ]);
});

test('a lesson and the progress by rule outlast a restart, and weak points come back', async () => {
  const folder = scratchFolder();
  const before = await open(folder);
  const round = await before.begin(ABA);
  const { view } = (await round.write(withV(round.items[0].word))).session;
  await before.clock.settle();

  const after = await open(folder);
  expect((await after.play.open(round.id)).view).toEqual(view);
  const { rules } = await after.ask('progress');
  expect(rules.filter(({ standing }) => standing !== 'new')).toMatchObject([
    { id: 'aba', standing: 'weak', right: 0, asked: 1 },
  ]);
  const { items } = await after.begin({ kind: 'weak', level: 'básico' });
  expect(items.filter(({ gaps }) => gaps[0].rule === 'aba').length).toBeGreaterThanOrEqual(4);
});

test('a rule’s words can be listed, and an unknown rule is refused', async () => {
  const { ask, play } = await open();
  expect((await ask('rules')).length).toBeGreaterThanOrEqual(40);
  const words = await ask('wordsOfRule', { rule: 'aje', level: null });
  expect(words.length).toBeGreaterThan(20);
  expect(words.filter(({ word, clue }) => !/a[gj]es?$/.test(word) || !clue)).toEqual([]);
  const request = { game: 'ortografia', source: { ...ABA, rule: 'nada' }, isDictated: false };
  expect(await play.start(request, false)).toEqual({ refusal: { reason: 'no-words' } });
});

test('progress by rule travels in an export', async () => {
  const [home, school] = [await open(), await open()];
  const round = await home.begin(ABA);
  await round.write(withV(round.items[0].word));
  await round.act('giveUp');
  await home.clock.settle();
  await importFile(await copyOf(home), school.store, into(school.player));
  const { rules } = await school.ask('progress');
  expect(rules.find(({ id }) => id === 'aba')).toMatchObject({ standing: 'weak', asked: 1 });
});
