import { fold } from './letters';
import type { Reading } from './reading';

const PRONOUN = /(me|te|se|nos|l[aeo]s?)$/;
const MOST_PRONOUNS = 3;

/** Only infinitives, gerunds and commands take pronouns. */
const TAKES_PRONOUNS = /(r|ndo|[aeií]d|[ae]mos|[ae]n?|[aeo]z|sal|p[oó]n|[tv]én|^di|^dé|^sé)$/;

/** Each way to take one pronoun off. «Vamos» loses its s before «nos», and «sentad» its d. */
function withoutPronoun(word: string): string[] {
  const bare = word.replace(PRONOUN, '');
  return [
    ...(bare === word ? [] : [bare]),
    ...(/mo(nos|se)$/.test(word) ? [`${bare}s`] : []),
    ...(/(r|ndo)os$/.test(word) ? [word.slice(0, -2)] : []),
    ...(/[aei]os$/.test(word) ? [`${word.slice(0, -2)}d`] : []),
  ];
}

/** The infinitive of the verb that a folded word joins to pronouns: «hacer» for «hazlo». */
export function verbBeforePronouns(
  word: string,
  readings: (word: string) => Reading[],
): string | null {
  const hosts = [[word]];
  while (hosts.length <= MOST_PRONOUNS) hosts.push(hosts.at(-1)?.flatMap(withoutPronoun) ?? []);
  const verbs = hosts
    .slice(1)
    .flat()
    .flatMap(readings)
    .filter(({ spelling }) => TAKES_PRONOUNS.test(spelling))
    .flatMap(({ spelling, forms }) =>
      forms.filter(({ isVerb }) => isVerb).map(({ word: verb }) => ({ spelling, verb })),
    );
  // A name such as «Marcela» can pass for a short command of some rare verb.
  const isUsed = (verb: string) => readings(fold(verb)).some(({ use }) => use > 0);
  const found =
    verbs.find(({ verb }) => isUsed(verb)) ??
    verbs.find(({ spelling }) => /r$|.{6}/.test(spelling));
  return found?.verb ?? null;
}
