import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { playedForm, wordOf } from '../../../src/core/lists/played-form';
import { ListTurnSchema } from '../../../src/core/lists/list-turn';

test.each([
  ['la piña', 'piña'],
  ['el aula f.', 'aula'],
  ['el agua (f)', 'agua'],
  ['el lápiz, los lápices', 'lápiz'],
  ['casado/-a', 'casado'],
  ['trabajador/a', 'trabajador'],
  ['el/la amigo/a', 'amigo'],
  ['el / la estudiante', 'estudiante'],
  ['el profesor/la profesora', 'profesor'],
  ['el coche / el carro', 'coche'],
  ['alto, -a', 'alto'],
  ['alto, alta', 'alto'],
  ['alumno(a)', 'alumno'],
  ['conocer (zc)', 'conocer'],
  ['(muy) bien', 'bien'],
  ['¿quién?', 'quién'],
  ['sacar fotos', 'sacar fotos'],
  ['estar casado/a con', 'estar casado con'],
  ['Hola, ¿qué tal?', 'hola qué tal'],
  ['sí, por favor', 'sí por favor'],
  ['guapo/a, lindo/a', 'guapo'],
  ['aburrido–a', 'aburrido'],
  ['trabajador-a', 'trabajador'],
  ['teórico-práctico', 'teórico-práctico'],
  ['Está muy bien, señora.', 'está muy bien señora'],
  ['No tengo sed, hijo.', 'no tengo sed hijo'],
  ['Por supuesto, mamá', 'por supuesto mamá'],
  ['el señor, la señora', 'señor'],
  ['no, gracias', 'no gracias'],
  ['sacar fotos, hacer fotos', 'sacar fotos'],
  ['poder o>ue', 'poder'],
  ['ir a + infinitivo', 'ir a'],
  ['levantarse', 'levantarse'],
  ['PIN\u0303A', 'piña'],
  ['la', 'la'],
])('«%s» is played as «%s»', (written, played) => {
  expect(wordOf(written)).toBe(played);
});

test.each([
  ['', { reason: 'no-word' }],
  ['y', { reason: 'word-short' }],
  ['mp3', { reason: 'word-character', character: '3' }],
  ['a'.repeat(41), { reason: 'word-long' }],
])('«%s» cannot be played', (written, refusal) => {
  expect(playedForm(written)).toEqual({ refusal });
});

test('whatever is played fits a set-up, and has a letter to find', () => {
  const unit = fc.constantFrom(...'aeñá l-/(),.¿?', 'el ', 'la ');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (written) => {
      const word = wordOf(written);
      fc.pre(word !== null);
      expect(v.is(ListTurnSchema.entries.word, word)).toBe(true);
      expect(word).toMatch(/^[^ ].*[^ ]$/);
    }),
  );
});
