import { differences } from '../asking/differences';
import { judge } from '../asking/judge';
import type { Syllables } from '../words/entry';
import { fold } from '../words/letters';
import { doubtsIn, writtenWith, wrongWays, type Doubt } from './doubts';
import { notesOn } from './hiding';
import { wantedOf, type Item, type Part } from './item';
import { sharesDoubt } from './relative';
import { ruleOf } from './rules';

type Alike = Part['alikes'][number];

/** What one mistake teaches. `letters` are empty for an h that is not there. */
export type Lesson =
  /** In a phrase a word may not have its own meaning: «tal vez». */
  | { kind: 'alike'; right: Alike; typed: Alike | null; isInPhrase?: true }
  | {
      kind: 'rule';
      word: string;
      rule: string;
      base: string | null;
      kin: string | null;
      syllables: Syllables | null;
    }
  | { kind: 'exception'; word: string; rule: string; letters: string | null }
  | { kind: 'no-rule'; word: string; letters: string; relative: string | null }
  | { kind: 'no-tilde-rule'; word: string }
  /** No doubt of spelling: a letter left out, or a wrong key. */
  | { kind: 'slip' };

const MOST_LESSONS = 3;

const withoutTildes = (text: string) => text.replace(/[áéíóú]/g, fold);

const distance = (one: string, other: string) =>
  differences(withoutTildes(one), withoutTildes(other)).filter(({ kind }) => kind !== 'same')
    .length;

/** The wrong way that was typed at a doubt: one that takes the word straight towards what was typed. */
function wayTyped(word: string, doubt: Doubt, typed: string): string | undefined {
  const whole = distance(typed, word);
  return wrongWays(doubt)
    .map((way) => ({ way, misspelt: writtenWith(word, doubt, way) }))
    .filter(({ misspelt }) => distance(typed, misspelt) + distance(misspelt, word) === whole)
    .sort((one, other) => distance(typed, one.misspelt) - distance(typed, other.misspelt))[0]?.way;
}

type Ruled = NonNullable<Part['tilde']>;

/** `letters` are null for a tilde. */
function ruleLesson(
  part: Part,
  { rule, isException, base, kin }: Ruled,
  letters: string | null,
): Lesson {
  const { word, syllables } = part;
  if (isException) return { kind: 'exception', word, rule, letters };
  return {
    kind: 'rule',
    word,
    rule,
    base: base ?? null,
    kin: kin ?? null,
    syllables: letters === null ? syllables : null,
  };
}

/** `way` is what was typed instead, if it is known. */
function letterLesson(part: Part, doubt: Doubt, way?: string): Lesson {
  const note = notesOn(part, doubt).find(({ rule, isException }) => {
    const { not, writes } = ruleOf(rule) ?? {};
    return not === undefined || way === (isException ? writes : not);
  });
  if (note) return ruleLesson(part, note, doubt.letters);
  const { word, relative } = part;
  const helps = relative !== null && sharesDoubt(word, relative, doubt);
  return { kind: 'no-rule', word, letters: doubt.letters, relative: helps ? relative : null };
}

const tildeLesson = (part: Part): Lesson =>
  part.tilde && ruleOf(part.tilde.rule)
    ? ruleLesson(part, part.tilde, null)
    : { kind: 'no-tilde-rule', word: part.word };

function alikeLesson({ word, alikes }: Part, typed: string): Lesson[] {
  const right = alikes.find((alike) => alike.word === word);
  const other = alikes.find((alike) => alike.word === typed) ?? null;
  return right ? [{ kind: 'alike', right, typed: other }] : [];
}

function lessonsOfPart(part: Part, typed: string): Lesson[] {
  const { word, alikes, also } = part;
  if (typed === word || also.includes(typed)) return [];
  if (alikes.some((alike) => alike.word === typed)) return alikeLesson(part, typed);
  const marks = differences(typed, word);
  const wanted = marks.filter(({ kind }) => kind !== 'extra');
  const letters = doubtsIn(word).flatMap((doubt) => {
    const way = wayTyped(word, doubt, typed);
    if (way !== undefined) return [letterLesson(part, doubt, way)];
    // Some other letter took its place, as in «güevo» or «leiendo».
    const isReplaced = doubt.letters !== '' && wanted[doubt.at]?.kind === 'changed';
    return isReplaced ? [letterLesson(part, doubt)].filter(({ kind }) => kind === 'rule') : [];
  });
  const isTildeWrong = marks.some(
    (mark) => mark.kind === 'tilde' && !`${mark.typed}${mark.wanted}`.includes('ü'),
  );
  return isTildeWrong && !word.includes(' ') ? [...letters, tildeLesson(part)] : letters;
}

/** For a player who gave no answer, or another word altogether. */
function lessonsOfGaps({ gaps, parts }: Item): Lesson[] {
  return gaps.flatMap(({ at, kind }) => {
    const part = parts.filter((part) => part.at <= at).at(-1);
    if (!part) return [];
    if (kind === 'alikes') return alikeLesson(part, '');
    const doubt = doubtsIn(part.word).find(
      (doubt) => doubt.kind === kind && doubt.at === at - part.at,
    );
    if (!doubt) return [tildeLesson(part)];
    return [letterLesson(part, doubt, ruleOf(notesOn(part, doubt)[0]?.rule ?? '')?.not)];
  });
}

/** Why the word is not written as it was typed. Never empty, and its rules come first. */
export function lessonsFor(item: Item, text: string): Lesson[] {
  const { kind, typed } = judge(text, { answer: item.word }, { tildes: 'count' });
  const { parts } = item;
  const pieces = parts.length === 1 ? [typed] : typed.split(' ');
  const isAlike = parts.some(({ alikes }) => alikes.some(({ word }) => word === typed));
  const isFar = kind === 'wrong' && !isAlike && distance(typed, item.word) * 2 > item.word.length;
  const lessons =
    kind === 'empty' || isFar
      ? lessonsOfGaps(item)
      : parts.flatMap((part, index) =>
          pieces.length === parts.length ? lessonsOfPart(part, pieces[index] ?? '') : [],
        );
  const distinct = new Map(lessons.map((lesson) => [JSON.stringify(lesson), lesson]));
  return distinct.size > 0
    ? [...distinct.values()]
        .sort((one, other) => Number('rule' in other) - Number('rule' in one))
        .slice(0, MOST_LESSONS)
        .map((one) =>
          one.kind === 'alike' && parts.length > 1 ? { ...one, isInPhrase: true } : one,
        )
    : [{ kind: 'slip' }];
}

export const judgeSpelling = (item: Item, text: string) =>
  judge(text, wantedOf(item), { tildes: 'count' });

export const rulesBroken = (item: Item, text: string): string[] =>
  lessonsFor(item, text).flatMap((lesson) => ('rule' in lesson ? lesson.rule : []));
