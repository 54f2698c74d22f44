import { expect, test } from 'vitest';
import { GAP } from '../../../src/core/asking/gaps';
import { itemOf } from '../../../src/core/games/ortografia/deal';
import { rules } from '../../../src/core/games/ortografia/rules';
import { wordOf } from '../../../src/core/lists/played-form';
import { explainMiss } from '../../../src/core/spelling/miss';
import { correctionText, lessonText } from '../../../src/renderer/games/ortografia/lesson-text';
import { lexicon } from '../../support/context';

function dictate(written, typed) {
  const word = wordOf(written);
  const state = rules.start({
    game: 'ortografia',
    isDictated: true,
    source: { kind: 'list', turns: [{ word, written, clue: '' }] },
    items: [itemOf(word, lexicon, () => 0, written)],
  });
  const missed = rules.apply(state, { type: 'answer', typed, isRight: false, broken: [], at: 0 });
  const shown = rules.view(missed).miss;
  const miss = { ...shown, ...explainMiss(shown) };
  const lessons = miss.lessons.map(lessonText);
  const told = [correctionText(miss.marks, miss.lessons), ...lessons.map(({ text }) => text)];
  return { asked: rules.view(state).asked, miss, lessons, told: told.join(' ') };
}

test.for([
  ['Madrid', 'madriz', 'Va «d» donde pusiste «z».'],
  ['Valencia', 'balencia', 'esa «v» de «Valencia»'],
  ['Sevilla', 'seviya', 'acabadas en -illo o -illa'],
  ['Colombia', 'colomvia', 'después de m, va b'],
  ['Ávila', 'avila', 'Lleva tilde en la «a». Las palabras esdrújulas'],
  ['Huelva', 'uelva', 'Falta una «H».'],
  ['País Vasco', 'país basco', 'esa «v» de «Vasco»'],
  ['Había una vez.', 'abía una vez', '«Había» es del verbo «haber»'],
])('%s, typed as «%s», keeps its capitals in the lesson', ([written, typed, text]) => {
  const { asked, miss, told } = dictate(written, typed);
  const shown = written.replace('.', '');
  expect([asked.dictated.word, miss.word]).toEqual([shown, shown]);
  expect(miss.marks.map(({ wanted }) => wanted).join('')).toBe(shown);
  expect(told).toContain(text);
});

test.for([
  ['Irune', '_irune'],
  ['Hirune', '_irune'],
  ['IRUNE', '_IRUNE'],
  ['Histórico', '_ist_rico'],
])('%s is asked as %s, with a capital only where it tells nothing', ([written, shown]) => {
  expect(dictate(written, `${written}s`).asked.masked.replaceAll(GAP, '_')).toBe(shown);
});

test('a word that opens its sentence has a capital, also before a comma', () => {
  const item = itemOf('históricamente', lexicon, () => 0);
  const gaps = item.gaps.filter(({ kind }) => kind === 'tilde');
  const source = { kind: 'weak', level: null };
  const setup = { game: 'ortografia', isDictated: false, source, items: [{ ...item, gaps }] };
  expect(rules.view(rules.start(setup)).asked.masked).toBe(`Hist${GAP}ricamente`);
});

test('a name’s syllables have its capital', () => {
  expect(dictate('Bogotá', 'bogota').lessons[0].syllables.parts).toEqual(['Bo', 'go', 'tá']);
});

test('a name is not taught as the common word that has its letters', () => {
  expect(dictate('lima', 'líma').asked.sentence).not.toBeNull();
  expect(dictate('Lima', 'líma').asked).toMatchObject({ sentence: null, meaning: null });
  expect(dictate('luces', 'luses').told).toContain('es el plural de');
  expect(dictate('Luces', 'luses').told).not.toContain('plural');
  expect(dictate('Casa', 'caza').miss.lessons).toMatchObject([{ kind: 'no-rule', word: 'Casa' }]);
});
