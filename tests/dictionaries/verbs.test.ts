import { expect, test } from 'vitest';
import { readFamilies, readGlossary } from '../../scripts/dictionaries/files';
import { SpellChecker } from '../../scripts/dictionaries/spell-checker';
import { conjugateAll, requireRead } from '../../scripts/dictionaries/verbs/tables';
import { formsAt, paradigmOf, unmarked } from '../../src/core/words/conjugation';
import { fold } from '../../src/core/words/letters';
import { lexicon } from '../support/context';

const checker = new SpellChecker();
const verbs = conjugateAll(readGlossary(), checker);
const glossaryOf = (word) => new Map([[word, [{ word, partOfSpeech: 'verbo' }]]]);

test('a verb that dictionary-es does not bear out stops the build, and is named', () => {
  expect(() => requireRead(verbs)).not.toThrow();
  expect(() => requireRead(conjugateAll(glossaryOf('zurrupiantar'), checker))).toThrow(
    /zurrupiantar: .*zurrupianto/,
  );
});

test('every line of verbs.txt is about a verb of the glossary', () => {
  const known = new Set(verbs.flatMap(({ word, infinitive }) => [word, infinitive]));
  expect(readFamilies('verbs.txt').filter(([verb]) => !known.has(verb))).toEqual([]);
});

test('each form for «vos» is that for «vosotros», less its i or its d', () => {
  const departing = verbs.filter(({ table }) => {
    const at = (tense, person) => formsAt(paradigmOf(table).cells, tense, person)[0] ?? '';
    const follows = (tense, ending, to) =>
      fold(at(tense, 'vos')) === fold(at(tense, 'vosotros').replace(ending, to));
    return !follows('presente', /(?<=[aeoáé])is$/, 's') || !follows('imperativo', /d$/, '');
  });
  expect([...new Set(departing.map(({ infinitive }) => infinitive))].sort()).toEqual([
    'haber',
    'ir',
  ]);
});

test('every form of every table leads to its verb, unless it reads as one with a pronoun', () => {
  const astray = verbs.flatMap(({ word, table }) =>
    table
      .flat()
      .filter((form) => !lexicon.dictionaryForms(form).includes(word))
      .filter((form) => !lexicon.verbWithPronoun(fold(form))),
  );
  expect(astray).toEqual([]);
});

test('pronouns are joined as dictionary-es joins them', () => {
  const listed = new Map(checker.stems.map((stem) => [stem.word, stem]));
  const compared = verbs
    .filter(({ isPronominal, infinitive }) => isPronominal && listed.has(infinitive))
    .flatMap(({ word, infinitive }) => {
      const theirs = checker.affixes.apply(listed.get(infinitive), /[^\w]/).map((one) => one.word);
      const ours = lexicon
        .conjugation(word)
        .filter(({ tense, person }) => /^(imperativo|gerundio)$/.test(tense) && person !== 'vos')
        .flatMap(({ forms }) => forms.map(unmarked));
      return ours
        .filter((form) => theirs.map(fold).includes(fold(form)))
        .map((form) => ({ form, agrees: theirs.includes(form) }));
    });
  expect(compared.length).toBeGreaterThan(50);
  expect(compared.filter(({ agrees }) => !agrees)).toEqual([]);
});
