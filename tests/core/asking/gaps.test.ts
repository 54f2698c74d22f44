import { expect, test } from 'vitest';
import { formsIn } from '../../../src/core/asking/forms';
import { GAP, withGaps } from '../../../src/core/asking/gaps';
import { gappedSentence } from '../../../src/core/asking/question';
import { lexicon } from '../../support/context';

test.each([
  ['lápiz', 'hay dos lápices', 'hay dos _'],
  ['maestro', 'La maestra', 'La _'],
  ['sacar fotos', 'Hacer fotos', 'Hacer _'],
  ['sacar fotos', 'Ayer saqué fotos', 'Ayer _'],
  ['echar de menos', 'Te echo de menos de verdad', 'Te _ de verdad'],
  ['limón', 'El Limon; los limones, y no la limonada', 'El _; los _, y no la limonada'],
  ['piña', 'La PIN\u0303A y el pino', 'La _ y el pino'],
  ['tener', 'to have: yo tengo, tú tienes', 'to have: yo _, tú _'],
  ['tuvo', 'De tener: hoy tiene, ayer tuvo', 'De tener: hoy tiene, ayer _'],
  ['lápices', 'Más de un lápiz', 'Más de un _'],
  ['quejarse', 'Se queja al quejarme yo', 'Se _ al _ yo'],
  ['alemán', 'De Alemania', 'De Alemania'],
  ['pino', 'Da resina y piñas', 'Da resina y piñas'],
  ['baja', 'Permiso para faltar al trabajo', 'Permiso para faltar al trabajo'],
  ['parar', 'Frenar para no chocar', 'Frenar para no chocar'],
  ['unir', 'Juntar una cosa con otra', 'Juntar una cosa con otra'],
  ['sábana', 'No es la sabana', 'No es la sabana'],
  ['sol', 'Un sol, dos soles; no es solo', 'Un _, dos _; no es solo'],
  ['zorblat', 'Dos zorblats', 'Dos _'],
])('the clue of «%s», «%s», is shown as «%s»', (word, clue, shown) => {
  expect(withGaps(clue, word, formsIn(clue, word, lexicon), '_')).toBe(shown);
});

test.each([
  ['cardo', 'Junto al camino crecen cardos.', 'Junto al camino crecen _.', ['cardos']],
  ['nadar', 'Mi hermana nada muy bien.', 'Mi hermana _ muy bien.', ['nada']],
  ['parar', 'Paramos para comer.', '_ para comer.', ['paramos']],
  ['quejarse', 'Luis se queja del frío.', 'Luis se _ del frío.', ['queja', 'se queja']],
])('a sentence for «%s» has one gap', (word, sentence, shown, fillers) => {
  expect(gappedSentence(sentence, word, lexicon)).toEqual({
    text: shown.replace('_', GAP),
    fillers,
  });
});

test('a sentence is not used when it lacks the word, or when two words could be it', () => {
  expect(gappedSentence('Hace frío.', 'nieve', lexicon)).toBeNull();
  expect(gappedSentence('Como fruta como postre.', 'comer', lexicon)).toBeNull();
});
