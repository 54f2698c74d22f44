import { isPhrase, SECRET_PARTS_OF_SPEECH, withoutSe } from '../../src/core/words/entry';
import { fold, normalize } from '../../src/core/words/letters';
import { readFamilies, type Glossary } from './files';
import { groupBy } from './group-by';
import type { Readings } from './readings';

/** What is left of a word without one of these is its plain stem. */
const ENDINGS = ['', 'a', 'e', 'o', 'ar', 'er', 'ir', 'as', 'os'];

const SUFFIXES = `ado ada ido ida ador adora edor edora idor idora or ora ero era eria ia io acion
  icion ion amiento imiento amento ante ente iente ancia encia anza able ible al il ario atorio
  oso ura adura edura idura aje azo eza ez dad idad edad itud ismo ista ico ivo ativo itivo ito ita
  illo illa ete eta on ano ino eño ense es ear ecer izar ificar izo udo adero edero adizo eo
  amente emente mente`.split(/\s+/);

/** Stems of this length hardly ever meet by chance. */
const TELLING_STEM = 6;
/** A word in more definitions than this says little about two that share it. */
const MOST_DEFINITIONS = 60;

/** A word that may have relatives, and what hints at its meaning. */
interface Member {
  word: string;
  /** The dictionary forms in its definitions. */
  mentions: ReadonlySet<string>;
  /** The first letters of each word of its English. */
  english: ReadonlySet<string>;
  topics: ReadonlySet<string>;
}

/** A stem is the same however its last sound is spelt, and whether or not its vowel is split. */
const stemKey = (stem: string) =>
  stem
    .replace(/(qu|z)$/, 'c')
    .replace(/gu$/, 'g')
    .replace(/ue(?=[^aeiou]+$)/, 'o')
    .replace(/ie(?=[^aeiou]+$)/, 'e');

const stemsOf = (word: string, endings: string[]) =>
  endings
    .filter((ending) => word.endsWith(ending) && word.length - ending.length >= 3)
    .map((ending) => stemKey(word.slice(0, word.length - ending.length)));

const shared = (a: ReadonlySet<string>, b: ReadonlySet<string>) => [...a].filter((x) => b.has(x));

function membersOf(glossary: Glossary, readings: Readings): Member[] {
  const formsIn = (text: string) =>
    (normalize(text).match(/\p{L}+/gu) ?? []).map(
      (spelling) => readings.get(spelling)?.forms[0]?.word ?? spelling,
    );
  return [...glossary]
    .filter(([word]) => !isPhrase(word))
    .filter(([, senses]) =>
      [...SECRET_PARTS_OF_SPEECH, 'adverbio'].includes(senses[0]?.partOfSpeech ?? ''),
    )
    .map(([word, senses]) => ({
      word,
      mentions: new Set(senses.flatMap(({ definition }) => formsIn(definition))),
      english: new Set(
        senses.flatMap(({ english }) => english.toLowerCase().match(/\b[a-z]{4}/g) ?? []),
      ),
      topics: new Set(senses.map(({ topic }) => topic)),
    }));
}

/** Two words of which one is the other's stem with an ending or a suffix, or both are suffixed. */
export function lookAlikes(glossary: Glossary, readings: Readings) {
  const members = membersOf(glossary, readings);
  const mentioned = groupBy(
    members.flatMap(({ mentions }) => [...mentions]),
    (word) => word,
  );
  const isRare = (word: string) => (mentioned.get(word)?.length ?? 0) <= MOST_DEFINITIONS;
  const stemmed = members.flatMap((member) => {
    const letters = fold(
      withoutSe(glossary.get(member.word)?.[0] ?? { ...member, partOfSpeech: '' }),
    );
    return stemsOf(letters, [...ENDINGS, ...SUFFIXES]).map((stem) => ({ member, stem }));
  });
  return [...groupBy(stemmed, ({ stem }) => stem)].flatMap(([stem, group]) =>
    group.flatMap(({ member: a }, at) =>
      group.slice(at + 1).map(({ member: b }) => {
        const isSure =
          stem.length >= TELLING_STEM ||
          a.mentions.has(b.word) ||
          b.mentions.has(a.word) ||
          (shared(a.topics, b.topics).length > 0 &&
            (shared(a.english, b.english).length > 0 ||
              shared(a.mentions, b.mentions).some(isRare)));
        return { words: [a.word, b.word], stem, isSure };
      }),
    ),
  );
}

/**
 * The lines of families.txt: an entry, then its relatives. Letters alone would join «casa» and
 * «caso», so a short stem needs the two meanings to agree as well, or a line of relatives.txt.
 */
export function familyLines(glossary: Glossary, readings: Readings): string[] {
  const groups = [
    ...lookAlikes(glossary, readings).flatMap(({ words, isSure }) => (isSure ? [words] : [])),
    ...readFamilies('relatives.txt'),
  ];
  const pairs = groups.flatMap((group) =>
    group.flatMap((word) => group.map((relative) => ({ word, relative }))),
  );
  const related = pairs.filter(({ word, relative }) => word !== relative && glossary.has(word));
  return [...groupBy(related, ({ word }) => word)]
    .map(([word, group]) => [word, ...new Set(group.map(({ relative }) => relative).sort())])
    .map((words) => words.join(' '))
    .sort();
}
