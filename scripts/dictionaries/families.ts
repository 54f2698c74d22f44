import { groupBy } from '../../src/core/values/group-by';
import { isPhrase, SECRET_PARTS_OF_SPEECH } from '../../src/core/words/entry';
import { fold, normalize } from '../../src/core/words/letters';
import { readFamilies, type Glossary } from './files';
import type { Readings } from './readings';

/** What is left of a word without one of these is its plain stem. */
const ENDINGS = ['', 'a', 'e', 'o', 'ar', 'er', 'ir', 'as', 'os'];

const SUFFIXES = `ado ada ido ida ador adora edor edora idor idora or ora ero era eria ia io acion
  icion ion amiento imiento amento ante ente iente ancia encia anza able ible al il ario atorio
  oso ura adura edura idura aje azo eza ez dad idad edad itud ismo ista ico ivo ativo itivo ito ita
  illo illa ete eta on ano ino eño ense es ear ecer izar ificar izo udo adero edero adizo eo
  amente emente mente`.split(/\s+/);

/** A base's ending and what replaces it, in words whose kinship needs no more proof. */
const DERIVATIONS: [base: RegExp, derived: string[]][] = [
  [/(?<=.{4})ar$/, ['ación', 'amiento', 'ador', 'able']],
  [/(?<=.{4})[ei]r$/, ['imiento']],
  [/(?<=r)$/, ['se']],
  [/o$/, ['amente']],
  [/(?<=.{4}[elrz])$/, ['mente']],
  [/ble$/, ['bilidad']],
  [/(?<=.{4})ismo$/, ['ista']],
];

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

const stemsOf = (word: string) =>
  [...ENDINGS, ...SUFFIXES]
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

/** Each hint that two words mean related things. One alone may be chance. */
function hintsBetween(a: Member, b: Member, isRare: (word: string) => boolean): number {
  const mentions = (one: Member, other: Member) =>
    one.mentions.has(other.word) && isRare(other.word);
  return [
    mentions(a, b),
    mentions(b, a),
    a.mentions.has(b.word) || b.mentions.has(a.word),
    shared(a.topics, b.topics).length > 0,
    shared(a.english, b.english).length > 0,
    shared(a.mentions, b.mentions).some(isRare),
  ].filter(Boolean).length;
}

/** The pairs of words that share a stem, and whose meanings agree. */
function alikeInMeaning(members: readonly Member[]): string[][] {
  const mentioned = groupBy(
    members.flatMap(({ mentions }) => [...mentions]),
    (word) => word,
  );
  const isRare = (word: string) => (mentioned.get(word)?.length ?? 0) <= MOST_DEFINITIONS;
  const stemmed = members.flatMap((member) =>
    stemsOf(fold(member.word).replace(/(?<=[aei]r)se$/, '')).map((stem) => ({ member, stem })),
  );
  return [...groupBy(stemmed, ({ stem }) => stem)].flatMap(([stem, group]) =>
    group.flatMap(({ member: a }, at) =>
      group
        .slice(at + 1)
        .filter(({ member: b }) => hintsBetween(a, b, isRare) >= (stem.length > 3 ? 2 : 3))
        .map(({ member: b }) => [a.word, b.word]),
    ),
  );
}

const derivedFrom = (word: string, glossary: Glossary): string[][] =>
  DERIVATIONS.filter(([base]) => base.test(word))
    .flatMap(([base, endings]) => endings.map((ending) => word.replace(base, ending)))
    .filter((derived) => glossary.has(derived))
    .map((derived) => [word, derived]);

/**
 * The lines of families.txt: an entry, then its relatives. Letters alone would join «casa» and
 * «caso», so a pair needs a sure suffix, meanings that agree, or a line of relatives.txt.
 */
export function familyLines(glossary: Glossary, readings: Readings): string[] {
  const members = membersOf(glossary, readings);
  const groups = [
    ...alikeInMeaning(members),
    ...members.flatMap(({ word }) => derivedFrom(word, glossary)),
    ...readFamilies('relatives.txt'),
  ];
  // A name keeps its capital in relatives.txt, so that «Chile» is not taken for «chile».
  const pairs = groups.flatMap((group) =>
    group.flatMap((word) => group.map((relative) => ({ word, relative: normalize(relative) }))),
  );
  const related = pairs.filter(({ word, relative }) => word !== relative && glossary.has(word));
  return [...groupBy(related, ({ word }) => word)]
    .map(([word, group]) => [word, ...new Set(group.map(({ relative }) => relative).sort())])
    .map((words) => words.join(' '))
    .sort();
}
