import { joinsPronouns, paradigmOf } from '../../../src/core/words/conjugation';
import { fold } from '../../../src/core/words/letters';
import { attach, PRONOUNS } from '../../../src/core/words/pronouns';
import type { Reading } from '../../../src/core/words/reading';
import { canTake } from '../../../src/core/words/verb-forms';
import { readFamilies, type Glossary } from '../files';
import { ALL_DEPTHS, listedSpellings } from '../frequency';
import type { Vocabulary } from '../vocabulary';
import type { Conjugated } from './tables';

const withOnePronoun = ({ table }: Conjugated): string[] =>
  paradigmOf(table)
    .cells.filter((cell) => joinsPronouns(cell) && cell.person !== 'vos')
    .flatMap((cell) =>
      PRONOUNS.filter((pronoun) => canTake(cell, [pronoun])).flatMap((pronoun) =>
        cell.forms.map((form) => attach(form, [pronoun])),
      ),
    );

/**
 * The accepted words that are a verb with a pronoun, and otherwise spell only something rare:
 * «vete» is «ve» and «te», and hardly ever a form of «vetar». They are refused like «hazlo».
 * «Tomate» and «salte» are everyday words as they stand, and stay. So does «jureles», since nobody
 * says «júreles», and so does any word of the supplement.
 */
export function readAsPronouns(
  { accepted, verbs }: Vocabulary,
  glossary: Glossary,
  readingsOf: (word: string) => Reading[],
): string[] {
  const used = listedSpellings(ALL_DEPTHS);
  const vouchedFor = new Set(readFamilies('supplement.txt').flat());
  const isBasic = (word: string) => glossary.get(word)?.[0]?.level === 'básico';
  const standsAlone = (joined: string, verb: string) => {
    const readings = readingsOf(fold(joined));
    const outweighs = isBasic(verb) && readings.some(({ spelling }) => spelling === joined);
    return readings
      .flatMap(({ forms }) => forms)
      .some(({ word, isVerb }) => glossary.has(word) && (!isVerb || !outweighs || isBasic(word)));
  };
  return verbs.flatMap((verb) =>
    withOnePronoun(verb)
      .filter((joined) => used.has(joined) && !vouchedFor.has(joined))
      .filter((joined) => accepted.has(fold(joined)) && !standsAlone(joined, verb.word))
      .map(fold),
  );
}
