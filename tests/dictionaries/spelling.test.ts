import { expect, test } from 'vitest';
import { studiedWords } from '../../scripts/dictionaries/spelling/book';
import { formOf } from '../../scripts/dictionaries/spelling/form';
import { letterFindings } from '../../scripts/dictionaries/spelling/letter-findings';
import { tildeFinding } from '../../scripts/dictionaries/spelling/tilde-finding';
import { readVocabulary } from '../../scripts/dictionaries/vocabulary';
import { fromRoot } from '../../scripts/paths';
import { wordsIn } from '../../src/core/asking/text';
import { doubtsIn, PRACTICE_GROUPS } from '../../src/core/spelling/doubts';
import { practiceGap } from '../../src/core/spelling/hiding';
import { partsOf } from '../../src/core/spelling/item';
import { ruleOf, RULES } from '../../src/core/spelling/rules';
import { WORD_LEVELS } from '../../src/core/words/entry';
import { fold } from '../../src/core/words/letters';
import { readSoundAlikes } from '../../src/main/dictionaries/sound-alikes';
import { lexicon } from '../support/context';

function findingsOf(word) {
  const form = formOf(word, lexicon);
  return [...letterFindings(form), tildeFinding(form, lexicon) ?? []].flat();
}

test('no word of the dictionary breaks a rule that does not list it', { timeout: 240_000 }, () => {
  const headwords = readVocabulary().families.map(({ head }) => head);
  const words = new Set([
    ...headwords.filter((word) => lexicon.accepts(fold(word))),
    ...studiedWords(lexicon),
  ]);
  expect(words.size).toBeGreaterThan(150_000);
  const broken = [...words].flatMap((word) =>
    findingsOf(word).flatMap(({ rule, verdict }) =>
      verdict === 'breaks' ? `${rule.id}: ${word}` : [],
    ),
  );
  expect(broken).toEqual([]);
});

test('a word that breaks a rule is caught', () => {
  const verdicts = (word) =>
    letterFindings({ word, headword: word, kind: 'other' }).map(
      ({ rule, verdict }) => `${rule.id} ${verdict}`,
    );
  expect(verdicts('garage')).toEqual(['aje breaks']);
  expect(verdicts('ermita')).toEqual(['herm exception']);
});

test('each rule has an id of its own, three words that obey it, and owns up to its exceptions', () => {
  expect(RULES.length).toBeGreaterThanOrEqual(40);
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
  const obeys = (word, id) =>
    findingsOf(word).some(({ rule, verdict }) => rule.id === id && verdict === 'obeys');
  const faults = RULES.flatMap(({ id, text, examples, except }) => [
    ...examples.split(' ').flatMap((word) => (obeys(word, id) ? [] : `${id}: ${word}`)),
    ...(new Set(examples.split(' ')).size === 3 ? [] : [`${id}: not three`]),
    ...(except && !/casi|menos/i.test(text) ? [`${id}: no hedge`] : []),
  ]);
  expect(faults).toEqual([]);
});

const practised = lexicon
  .spellingPractice()
  .flatMap(({ topic, words }) => words.map((word) => ({ topic, ...word })));

test('there are 3,000 words to practise, verb forms among them, and a round for each level', () => {
  const words = new Set(practised.map(({ word }) => word));
  expect(words.size).toBeGreaterThanOrEqual(3000);
  expect([...words].filter((word) => /aban?$/.test(word)).length).toBeGreaterThan(50);
  for (const topic of ['uve', 'dije', 'cayo', 'zco'])
    expect(practised.map((word) => word.topic)).toContain(topic);
  for (const group of PRACTICE_GROUPS) {
    for (const wanted of WORD_LEVELS) {
      const own = lexicon
        .spellingPractice()
        .filter(({ topic, level }) => level === wanted && ruleOf(topic)?.group === group);
      expect(own.flatMap(({ words }) => words).length, `${group} ${wanted}`).toBeGreaterThan(20);
    }
  }
});

test(
  'each of them has a sentence, and a gap that hides what its rule is about',
  { timeout: 120_000 },
  () => {
    const faults = practised.filter(({ topic, word, at }) => {
      const [part] = partsOf(word, lexicon);
      const gap = practiceGap(part, topic, at);
      const rule = ruleOf(topic);
      const note = part.notes.find((note) => note.at === at && note.rule === topic);
      const doubt = doubtsIn(word).find((doubt) => doubt.at === at && doubt.kind === gap.kind);
      const isTrue = !rule?.doubts || (doubt.letters === rule.writes) !== note.isException;
      const hasSentence = lexicon.spellingOf(word).sentences.length > 0;
      return (
        !hasSentence ||
        !isTrue ||
        gap.rule !== (rule?.id ?? null) ||
        lexicon.isOffensive(fold(word))
      );
    });
    expect(faults).toEqual([]);
  },
);

test('there are 60 sets of sound-alikes, each word with sentences that hold it alone', () => {
  const alikes = readSoundAlikes(fromRoot('dictionaries'));
  const timesIn = (sentence, word) =>
    ` ${wordsIn(sentence).join('  ')} `.split(` ${word.replace(' ', '  ')} `).length - 1;
  expect(new Set(alikes.map(({ set }) => set)).size).toBeGreaterThanOrEqual(60);
  const sentencesOf = (word) =>
    alikes.flatMap((alike) => (alike.word === word ? alike.sentences : []));
  expect(alikes.filter(({ word }) => sentencesOf(word).length < 2)).toEqual([]);
  const faults = alikes.flatMap(({ set, word, sentences }) => {
    const members = alikes.filter((other) => other.set === set);
    const isClear = (sentence) =>
      members.every((other) => timesIn(sentence, other.word) === Number(other.word === word));
    return members.every((other) => other.word === word)
      ? set
      : sentences.filter((sentence) => !isClear(sentence));
  });
  expect(faults).toEqual([]);
});
