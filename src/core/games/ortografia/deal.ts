import type { PlayContext } from '../../play/rules';
import { PRACTICE_GROUPS, type Group } from '../../spelling/doubts';
import { likeliestGaps, practiceGap } from '../../spelling/hiding';
import { partsOf, withCapitals, type Item } from '../../spelling/item';
import { progressByRule, type Standing } from '../../spelling/mastery';
import { asName, isName } from '../../spelling/names';
import { RULES } from '../../spelling/rules';
import { alikesTopic, unruledTopic } from '../../spelling/topics';
import { pick, shuffled, type Random } from '../../values/random';
import type { Lexicon } from '../../words/lexicon';
import type { PracticeWords } from '../../words/word-spelling';
import { attemptsIn } from './attempts';
import { ROUND_WORDS } from './limits';
import type { Ortografia, Practice } from './types';

/** What a round of a group takes first. */
const NEED: Record<Standing, number> = { weak: 0, new: 1, practising: 1, mastered: 2 };

/** The review asks by a headword's definition, which would not tell «tuvo» from «tiene». */
function reviewClueOf({ word, sentence, parts }: Omit<Item, 'reviewClue'>, lexicon: Lexicon) {
  const alike = parts[0]?.alikes.find((alike) => alike.word === word);
  if (!sentence || (!alike && lexicon.entry(word))) return null;
  const meaning = alike ? `La palabra ${alike.meaning}.` : lexicon.spellingOf(word)?.meaning;
  return meaning ? `${meaning} «${sentence}»` : null;
}

/** `written` is the word as its list has it. */
export function itemOf(word: string, lexicon: Lexicon, random: Random, written = word): Item {
  const shown = withCapitals(word, written);
  // The dictionary's «lima» is not the list's «Lima».
  const known = shown === word ? lexicon.spellingOf(word) : null;
  const { sentences = [], meaning = null, isForm = false } = known ?? {};
  const sentence = sentences.length > 0 ? pick(sentences, random) : null;
  const parts = partsOf(word, lexicon, sentence).map((part) =>
    isName(part, shown, written) ? asName(part) : part,
  );
  const gaps = parts.flatMap((part) =>
    // The little words of a phrase are what lets it be recognized.
    parts.length > 1 && part.word.length < 4 && parts.some(({ word }) => word.length >= 4)
      ? []
      : likeliestGaps(part),
  );
  const item = { word, sentence, meaning: sentence ? null : meaning, isForm, gaps, parts };
  return { ...item, reviewClue: reviewClueOf(item, lexicon) };
}

/** Words with no rule, and sound-alikes, keep the round's title from giving the answers away. */
function topicsOfGroup(group: Group, standingOf: (rule: string) => Standing, random: Random) {
  const rules = shuffled(RULES, random)
    .filter((rule) => rule.group === group)
    .map(({ id }) => id)
    .sort((one, other) => NEED[standingOf(one)] - NEED[standingOf(other)]);
  const alikes = Array<string>(group === 'gj' ? 1 : 2).fill(alikesTopic(group));
  const unruled = Array<string>(group === 'h' ? 3 : 2).fill(unruledTopic(group));
  return [...alikes, ...unruled, ...rules];
}

/** In the order in which they are drawn from, over and over. */
function topicsOf(practice: Practice, standingOf: (rule: string) => Standing, random: Random) {
  if (practice.kind === 'rule') return [practice.rule];
  if (practice.kind === 'group') return topicsOfGroup(practice.group, standingOf, random);
  return shuffled(RULES, random).flatMap(({ id }) => (standingOf(id) === 'weak' ? id : []));
}

/** A bit of everything, for weak points that are too few to fill a round. */
const anyRules = (random: Random) =>
  shuffled(RULES, random).flatMap(({ id, group }) =>
    PRACTICE_GROUPS.some((known) => known === group) ? id : [],
  );

/** Up to ten words, no two from one set of sound-alikes, and the least recently asked first. */
export function deal(practice: Practice, context: PlayContext<Ortografia>): Item[] {
  const { lexicon, random } = context;
  const attempts = attemptsIn(context.finished());
  const progress = progressByRule(attempts);
  const lastAsked = new Map(attempts.map(({ item }, index) => [item.word, index]));
  const items: Item[] = [];
  const taken = new Set<string>();

  function drawFrom(topic: string, fits: (words: PracticeWords) => boolean): boolean {
    const words = lexicon
      .spellingPractice()
      .flatMap((words) => (words.topic === topic && fits(words) ? words.words : []))
      .filter(({ word }) => !taken.has(word));
    const [drawn] = shuffled(words, random).sort(
      (one, other) => (lastAsked.get(one.word) ?? -1) - (lastAsked.get(other.word) ?? -1),
    );
    if (!drawn) return false;
    const item = itemOf(drawn.word, lexicon, random);
    for (const { word } of [item, ...item.parts.flatMap(({ alikes }) => alikes)]) taken.add(word);
    items.push({ ...item, gaps: item.parts.map((part) => practiceGap(part, topic, drawn.at)) });
    return true;
  }

  function fill(topics: string[], fits: (words: PracticeWords) => boolean): void {
    let left = topics;
    while (left.length > 0) {
      left = left.filter((topic) => items.length < ROUND_WORDS && drawFrom(topic, fits));
    }
  }

  const topics = topicsOf(practice, (rule) => progress.get(rule)?.standing ?? 'new', random);
  const isOfLevel = ({ level }: PracticeWords) => (practice.level ?? level) === level;
  fill(topics, isOfLevel);
  // A narrow rule has few words of any one level.
  if (practice.kind === 'rule' || items.length === 0) fill(topics, () => true);
  if (practice.kind === 'weak') fill(anyRules(random), isOfLevel);
  return shuffled(items, random);
}
