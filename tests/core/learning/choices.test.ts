import { expect, test } from 'vitest';
import { choicesFor } from '../../../src/core/learning/choices';
import { wordsToLearn } from '../../../src/core/learning/new-words';
import { seededRandom } from '../../../src/core/values/random';
import { lexicon } from '../../support/context';

const random = seededRandom(1);
const among = (word, ...mates) =>
  choicesFor(
    { word },
    mates.map((mate) => ({ word: mate })),
    lexicon,
    random,
  );

test('a word is recognised among four of its part of speech, and its place varies', () => {
  const words = wordsToLearn({ level: null, topics: [] }, lexicon);
  const sample = words.filter((_, rank) => rank < 200 || rank % 100 === 0);
  const dealt = sample.map((word) => ({ word, choices: among(word) }));
  const asked = dealt.filter(({ choices }) => choices);
  expect(asked.length / dealt.length).toBeGreaterThan(0.99);
  for (const { word, choices } of asked) {
    expect(new Set(choices).size).toBe(4);
    const kinds = choices.map((choice) => lexicon.entry(choice).partOfSpeech);
    expect(kinds).toEqual(Array(4).fill(lexicon.entry(word).partOfSpeech));
  }
  expect(new Set(asked.map(({ word, choices }) => choices.indexOf(word)))).toEqual(
    new Set([0, 1, 2, 3]),
  );
});

test.each([
  'empezar comenzar iniciar',
  'coche automóvil carro vehículo',
  'bonito hermoso bello precioso',
  'obtener conseguir lograr',
  'contento alegre feliz',
  'rápido veloz',
  'cara rostro',
  'perro animal mascota',
  'volver regresar retornar',
  'terminar acabar finalizar',
  'pelo cabello',
  'quizá quizás acaso',
  'nunca jamás',
])('of «%s», none is offered beside another', (group) => {
  const words = group.split(' ');
  for (const word of words) {
    expect(among(word, ...words).filter((choice) => words.includes(choice))).toEqual([word]);
  }
});

test('the other words of the batch come first, where they are surely wrong', () => {
  expect(among('zanahoria', 'guitarra', 'correr')).toContain('guitarra');
});

test('with too few fair choices there are none', () => {
  const mates = [{ word: 'zorkb', clue: 'car' }];
  expect(choicesFor({ word: 'zorka', clue: 'car' }, mates, lexicon, random)).toBeNull();
});
