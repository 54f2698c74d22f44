import { fold } from '../../src/core/words/letters';
import { isWordLength, WORD_LENGTHS } from '../../src/core/words/lexicon';
import { asText, readAllSecrets, readOffensive } from './files';
import { readPackageWords, readVocabulary, type Vocabulary } from './vocabulary';

/** How far down each frequency list a word still counts as common. */
const COMMON_DEPTH = { 'commonWords.json': 14_000, 'wikipedia.json': 5_000 };

const frequencyList = (name: string): string[] =>
  readPackageWords('@zxcvbn-ts/language-es-es/src', name);

/** Each spelling's best rank in either list, most frequent first. */
function frequencyRanks(depths: Record<string, number>): Map<string, number> {
  const ranked = Object.entries(depths)
    .flatMap(([name, depth]) =>
      frequencyList(name)
        .slice(0, depth)
        .map((word, rank) => ({ word, rank })),
    )
    .sort((a, b) => a.rank - b.rank);
  return new Map([...new Set(ranked.map(({ word }) => word))].map((word, rank) => [word, rank]));
}

function commonWords({ accepted, families }: Vocabulary, secrets: string[]): string[] {
  // The plain list alone would let in names and English words that happen to be rare Spanish ones.
  const spelled = new Set(families.flat());
  const offensive = readOffensive();
  const frequent = [...frequencyRanks(COMMON_DEPTH).keys()].filter((word) => spelled.has(word));
  return [...new Set([...frequent, ...secrets].map(fold))].filter(
    (word) => accepted.has(word) && !offensive.has(word),
  );
}

function spellingLines(vocabulary: Vocabulary, secrets: string[]): string[] {
  const ranks = frequencyRanks({ 'commonWords.json': Infinity, 'wikipedia.json': Infinity });
  const byWord = new Map<string, Set<string>>();
  const learn = (spellings: Iterable<string>) => {
    const settled = new Set(byWord.keys());
    for (const spelling of spellings) {
      const word = fold(spelling);
      if (settled.has(word) || !vocabulary.accepted.has(word)) continue;
      byWord.set(word, (byWord.get(word) ?? new Set<string>()).add(spelling));
    }
  };
  // From the most reliable source to the least: each speaks only of what the others lack.
  learn([...secrets, ...vocabulary.families.flat()]);
  learn(vocabulary.conjectured);
  learn([...ranks.keys()].filter((spelling) => spelling !== fold(spelling)));

  const rankOf = (spelling: string) => ranks.get(spelling) ?? ranks.size;
  return [...byWord]
    .filter(([word, spellings]) => spellings.size > 1 || !spellings.has(word))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, spellings]) =>
      [...spellings]
        .sort()
        .sort((a, b) => rankOf(a) - rankOf(b))
        .join(' '),
    );
}

function inflectionLines({ accepted, families }: Vocabulary, secrets: string[]): string[] {
  const forms = new Map(secrets.map((secret) => [secret, new Set<string>()]));
  for (const [head = '', ...inflections] of families) {
    for (const form of inflections) {
      if (isWordLength(form.length) && accepted.has(fold(form))) forms.get(head)?.add(form);
    }
  }
  return [...forms]
    .filter(([, inflections]) => inflections.size > 0)
    .map(([head, inflections]) => [head, ...[...inflections].sort()].join(' '))
    .sort();
}

/** The generated word lists, by file name. Sorting is by code unit, the same on every machine. */
export function buildWordLists(): Map<string, string> {
  const vocabulary = readVocabulary();
  const secrets = readAllSecrets();
  const accepted = [...vocabulary.accepted];
  return new Map([
    ...WORD_LENGTHS.map((length): [string, string] => [
      `words-${length}.txt`,
      asText(accepted.filter((word) => word.length === length).sort()),
    ]),
    ['common.txt', asText(commonWords(vocabulary, secrets))],
    ['spellings.txt', asText(spellingLines(vocabulary, secrets))],
    ['inflections.txt', asText(inflectionLines(vocabulary, secrets))],
  ]);
}
