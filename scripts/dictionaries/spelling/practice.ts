import { groupBy } from '../../../src/core/values/group-by';
import {
  CONFUSIONS,
  doubtsIn,
  writtenWith,
  wrongWays,
  type Doubt,
} from '../../../src/core/spelling/doubts';
import { ruleOf } from '../../../src/core/spelling/rules';
import { stressedVowel } from '../../../src/core/spelling/stressed-vowel';
import { alikesTopic, unruledTopic } from '../../../src/core/spelling/topics';
import type { WordLevel } from '../../../src/core/words/entry';
import type { SoundAlike } from '../../../src/main/dictionaries/sound-alikes';
import type { Study } from './study';

/** Of each topic, level and answer. It keeps the best known words, and h from being outnumbered. */
const MOST_WORDS = 60;
const SHORTEST = 3;

interface Candidate {
  topic: string;
  level: WordLevel;
  word: string;
  at: number;
  answer: string;
}

type Gap = Pick<Candidate, 'topic' | 'at' | 'answer'>;

/** With no rule to teach, only the places where writers do hesitate are worth a question. */
function isWorthAsking(word: string, { kind, at, letters }: Doubt): boolean {
  if (kind === 'h') return letters !== '' || at === 0;
  if (kind === 'sz') return /[aouáóú]/.test(word.charAt(at + 1));
  return ['bv', 'gj', 'lly', 'csz'].includes(kind);
}

function letterGaps({ word, notes }: Study, isWord: (text: string) => boolean): Gap[] {
  return doubtsIn(word).flatMap((doubt) => {
    if (wrongWays(doubt).some((way) => isWord(writtenWith(word, doubt, way)))) return [];
    const note = notes.find((note) => note.doubt.at === doubt.at && note.doubt.kind === doubt.kind);
    // A rule is practised on its own words, and not on their relatives.
    if (note ? note.kin : !isWorthAsking(word, doubt)) return [];
    const topic = note?.rule.id ?? unruledTopic(CONFUSIONS[doubt.kind].group);
    return [{ topic, at: doubt.at, answer: doubt.letters }];
  });
}

function tildeGaps({ word, tilde }: Study, isWord: (text: string) => boolean): Gap[] {
  const at = stressedVowel(word, tilde?.syllables ?? null);
  if (!tilde || at === null) return [];
  const others = [...'aeiouáéíóú'].map((vowel) => word.slice(0, at) + vowel + word.slice(at + 1));
  if (others.some((other) => other !== word && isWord(other))) return [];
  return [{ topic: tilde.rule.id, at, answer: '' }];
}

/** Another word's example is borrowed only for what no entry's own could show: a form's rule. */
const isAboutForms = (topic: string) =>
  ruleOf(topic)?.verbs !== undefined || ['ces', 'yes', 'isimo', 'ase', 'cito'].includes(topic);

/** `studies` come with the most used first. */
export function practiceLines(studies: Study[], alikes: SoundAlike[]): string[] {
  const known = new Set(studies.map(({ word }) => word));
  const isWord = (text: string) => known.has(text);
  const alikeWords = new Set(alikes.map(({ word }) => word));
  const candidates = studies.flatMap((study): Candidate[] => {
    const { word, sentence, also, isOffensive } = study;
    if (!sentence?.isGeneral || isOffensive || word.length < SHORTEST) return [];
    // A word with no rule for its tilde is a foreign one, or misspelt in a source.
    if (!study.tilde || also.length > 0 || alikeWords.has(word)) return [];
    return [...letterGaps(study, isWord), ...tildeGaps(study, isWord)]
      .filter(({ topic }) => sentence.isOwn || isAboutForms(topic))
      .map((gap) => ({ ...gap, word, level: sentence.level }));
  });
  const kept = [
    ...groupBy(candidates, ({ topic, level, answer }) => `${topic} ${level} ${answer}`).values(),
  ].flatMap((group) => group.slice(0, MOST_WORDS));
  const paired = [...new Map(alikes.map((alike) => [alike.word, alike])).values()].map(
    ({ group, level, word }) => ({
      topic: alikesTopic(group),
      level,
      word,
      at: 0,
    }),
  );
  return [...groupBy([...kept, ...paired], ({ topic, level }) => `${topic}\t${level}`)]
    .map(([key, group]) => `${key}\t${group.map(({ at, word }) => `${at}${word}`).join()}`)
    .sort();
}
