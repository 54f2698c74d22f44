import {
  allCells,
  joinsPronouns,
  REFLEXIVE,
  unmarked,
  type Cell,
  type Paradigm,
  type Place,
} from './conjugation';
import { fold } from './letters';
import { attach, isPronoun, splitsOf } from './pronouns';

/** What a text is in a verb's tables. */
export interface VerbReading {
  /** The whole text, with its tildes. */
  spelling: string;
  verb: string;
  places: Place[];
  /** Those that it has beyond a pronominal verb's own. */
  pronouns: string[];
  /** The verb is pronominal and the text lacks its pronoun: «quejo», for «me quejo». */
  lacksPronoun: boolean;
}

export interface Tables {
  /** The verbs that have a form with these letters, the likeliest first. */
  verbsOf(word: string): string[];
  paradigm(verb: string): Paradigm | null;
}

/** Whoever is given a command is «tú», «usted» or «vosotros», and not two of them at once. */
export function canTake({ tense, person }: Place, pronouns: readonly string[]): boolean {
  if (tense !== 'imperativo' || !person) return true;
  const [first, second = ''] = pronouns;
  const isOwn = (pronoun: string) => pronoun === REFLEXIVE[person] || person === 'nosotros';
  if (first === 'se' && !/^l[oa]/.test(second)) return REFLEXIVE[person] === 'se';
  return pronouns.filter((pronoun) => pronoun === 'te' || pronoun === 'os').every(isOwn);
}

function isReflexive({ person }: Place, pronouns: readonly string[]): boolean {
  return person
    ? pronouns.includes(REFLEXIVE[person])
    : /^(me|te|se|nos|os)$/.test(pronouns[0] ?? '');
}

interface Sought {
  /** Folded: one word, or a form of «haber» and a participle. */
  letters: string;
  pronouns: string[];
  fits(cell: Cell): boolean;
  spell(form: string): string;
}

/** A pronominal verb needs its pronoun, and comes before the plain one when it has it. */
function readingsOf(sought: Sought, tables: Tables): VerbReading[] {
  const { letters, pronouns } = sought;
  const words = letters.split(' ');
  const haber = words.length > 1 ? tables.paradigm('haber') : null;
  const readings = tables.verbsOf(words.at(-1) ?? '').flatMap((verb) => {
    const { cells = [], isPronominal = false } = tables.paradigm(verb) ?? {};
    const needsPronoun = isPronominal && pronouns.length > 0;
    const found = (haber ? allCells(cells, haber.cells) : cells)
      .filter((cell) => sought.fits(cell) && (!needsPronoun || isReflexive(cell, pronouns)))
      .flatMap(({ forms, ...place }) =>
        forms
          .map(unmarked)
          .filter((form) => fold(form) === letters)
          .map((form) => ({ place, spelling: sought.spell(form) })),
      );
    return [...new Set(found.map(({ spelling }) => spelling))].map((spelling) => {
      const places = found.filter((one) => one.spelling === spelling).map(({ place }) => place);
      const own = needsPronoun
        ? pronouns.find((one) => places.some((place) => isReflexive(place, [one])))
        : '';
      const isLikely = isPronominal === pronouns.length > 0;
      const lacksPronoun =
        isPronominal && !needsPronoun && places.some(({ tense }) => tense !== 'participio');
      const others = pronouns.filter((one) => one !== own);
      return { reading: { spelling, verb, places, pronouns: others, lacksPronoun }, isLikely };
    });
  });
  return readings
    .sort((a, b) => Number(b.isLikely) - Number(a.isLikely))
    .map(({ reading }) => reading);
}

const isOnlyVoseo = ({ places }: VerbReading) => places.every(({ person }) => person === 'vos');

/** A folded word as a verb with pronouns joined to it: «vistete» is «vístete», of «vestirse». */
export function withJoinedPronouns(word: string, tables: Tables): VerbReading[] {
  // «Vamos» is the command that people give, though the tables have «vayamos».
  const splits = splitsOf(word).map(({ host, pronouns }) => ({
    pronouns,
    letters: host === 'vamos' ? 'vayamos' : host,
    fits: (cell: Cell) => joinsPronouns(cell) && canTake(cell, pronouns),
    spell: (form: string) => attach(host === 'vamos' ? host : form, pronouns),
  }));
  return splits
    .flatMap((sought) => readingsOf(sought, tables))
    .sort((a, b) => Number(isOnlyVoseo(a)) - Number(isOnlyVoseo(b)));
}

/** Folded words as a verb after its pronouns, if any: «tuve», «me ducho», «se lo ha comido». */
export function afterPronouns(words: readonly string[], tables: Tables): VerbReading[] {
  const verbAt = words.findIndex((word, at) => !isPronoun(word) || at === words.length - 1);
  const pronouns = words.slice(0, verbAt);
  return readingsOf(
    {
      letters: words.slice(verbAt).join(' '),
      pronouns,
      fits: (cell) => pronouns.length === 0 || (cell.person !== null && !joinsPronouns(cell)),
      spell: (form) => [...pronouns, form].join(' '),
    },
    tables,
  );
}
