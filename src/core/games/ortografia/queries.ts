import * as v from 'valibot';
import { queryAbout, type PlayedGames } from '../../play/queries';
import { progressByRule, type RuleProgress } from '../../spelling/mastery';
import { IdSchema } from '../../values/schema-parts';
import type { WordLevel } from '../../words/entry';
import type { Lexicon } from '../../words/lexicon';
import { attemptsIn } from './attempts';
import { LevelSchema, RuleIdSchema } from './schema';
import type { Ortografia } from './types';

const query = queryAbout<Ortografia>();

const UNTRIED: RuleProgress = { standing: 'new', right: 0, asked: 0 };

/** An answer counts from when it is given, in an unfinished round too. */
const attemptsOf = ({ finished, unfinished }: PlayedGames<Ortografia>) =>
  attemptsIn([...finished, ...[...unfinished].reverse()]);

function wordsOf(rule: string, level: WordLevel | null, lexicon: Lexicon): string[] {
  const words = lexicon
    .spellingPractice()
    .filter((words) => words.topic === rule && (level ?? words.level) === words.level)
    .flatMap(({ words }) => words.map(({ word }) => word));
  return [...new Set(words)];
}

async function rulesIn(lexicon: Lexicon) {
  const { RULES } = await import('../../spelling/rules');
  return RULES.map(({ id, name, text, examples, group }) => ({
    ...{ id, name, text, examples, group },
    count: wordsOf(id, null, lexicon).length,
  }));
}

export const queries = {
  rules: query(v.null(), async (_, { lexicon }) =>
    (await rulesIn(lexicon)).filter(({ count }) => count > 0),
  ),

  /** A rule's words, its exceptions among them, the most used first. A form's clue is its sentence. */
  wordsOfRule: query(
    v.object({ rule: RuleIdSchema, level: LevelSchema }),
    ({ rule, level }, { lexicon }) =>
      wordsOf(rule, level, lexicon)
        .sort((one, other) => lexicon.familiarity(other) - lexicon.familiarity(one))
        .map((word) => ({
          word,
          clue: lexicon.entry(word)?.definition ?? lexicon.spellingOf(word)?.sentences[0] ?? '',
        })),
  ),

  progress: query(v.null(), async (_, context) => {
    const attempts = attemptsOf(await context.games());
    const progress = progressByRule(attempts);
    return {
      asked: attempts.length,
      right: attempts.filter(({ isRight }) => isRight).length,
      rules: (await rulesIn(context.lexicon)).map((rule) => ({
        ...rule,
        ...(progress.get(rule.id) ?? UNTRIED),
      })),
    };
  }),

  /** For each word of a list, whether each player had it right when last asked. Null if never. */
  household: query(IdSchema, async (list, context) => {
    const players = await context.household();
    const latest = players.map(
      (player) => new Map(attemptsOf(player).map(({ item, isRight }) => [item.word, isRight])),
    );
    return {
      players: players.map(({ name }) => name),
      words: (await context.listedWords(list)).map((word) => ({
        word,
        right: latest.map((answers) => answers.get(word) ?? null),
      })),
    };
  }),
};
