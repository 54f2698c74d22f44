import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createChallenge } from '../../../../../src/core/games/adivina/challenges/challenge';
import {
  decodeChallenge,
  encodeChallenge,
  findChallenges,
} from '../../../../../src/core/games/adivina/challenges/challenge-code';
import { rules } from '../../../../../src/core/games/adivina/rules';
import { TIME_LIMITS } from '../../../../../src/core/games/adivina/limits';
import { ALPHABET } from '../../../../../src/core/words/letters';
import { challengeText } from '../../../../../src/renderer/games/adivina/share';
import { contextWith, lexicon, tableFor } from '../../../../support/context';

const challenges = fc.record({
  word: fc.string({ unit: fc.constantFrom(...ALPHABET), minLength: 5, maxLength: 7 }),
  limit: fc.constantFrom(...TIME_LIMITS),
});

test.each([
  ['RETO-W07Y-D473-X9PP', 'cañon', null],
  ['RETO-4J3G-EZN6-492H', 'cocina', 60],
  ['RETO-TPTF-CV6Q-8H0N', 'zumbido', 300],
  ['RETO-19QM-CG8M-KSEZ', 'gatos', 180],
])('the released code %s keeps its meaning', (code, word, limit) => {
  expect(decodeChallenge(code)).toEqual({ accepted: { word, limit } });
  expect(encodeChallenge({ word, limit })).toBe(code);
});

test('a code survives its message, any case, spaces and line breaks', () => {
  fc.assert(
    fc.property(
      challenges,
      fc.constantFrom(' ', '\n', '\r\n', '\u00a0', '\u200b', '\n> '),
      ({ word, limit }, gap) => {
        const code = encodeChallenge({ word, limit });
        const message = challengeText(code, word.length, limit);
        const forms = [
          message,
          message.toLowerCase(),
          message.replace(/\s/g, ''),
          `Un reto para ti, reto ${code}. ¡Suerte!`,
          [...code].join(gap),
          code.replaceAll('-', '–'),
          code.slice(5),
          ...['_', '.', '−', ' / ', '·'].map((sign) => code.replaceAll('-', sign)),
          `Reto: ${code.slice(5)}`,
          `*Reto:* «${code.slice(5).replaceAll('-', ' ')}»`,
          `Mira este ${code.slice(5)} para hoy`,
          `a ver si sacas ${code.slice(5).replaceAll('-', '').toLowerCase()}, anda`,
          `${'Hola a todos. '.repeat(500)}${code}`,
          code.replaceAll('0', 'O').replaceAll('1', 'l'),
        ];
        for (const form of forms)
          expect(decodeChallenge(form)).toEqual({ accepted: { word, limit } });
      },
    ),
  );
});

test('every code of a message is found once, in order, and damaged ones are counted', () => {
  fc.assert(
    fc.property(fc.uniqueArray(challenges, { minLength: 10, selector: encodeChallenge }), (all) => {
      const lines = all.map(
        (each, at) => `${at + 1}. ${encodeChallenge(each).slice((at % 2) * 5)}`,
      );
      const message = [...lines, 'RETO-W07Y-D473-X9PQ', lines[0]].join('\n');
      expect(findChallenges(message)).toEqual({ challenges: all, mistyped: 1 });
    }),
    { numRuns: 20 },
  );
});

test('every changed, swapped, dropped or doubled character is refused', () => {
  fc.assert(
    fc.property(challenges, (challenge) => {
      const digits = encodeChallenge(challenge).slice(4).replaceAll('-', '');
      const mistakes = [...digits].flatMap((digit, at) => {
        const [before, after] = [digits.slice(0, at), digits.slice(at + 1)];
        return [
          ...[...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ'].map((other) => before + other + after),
          before + after.charAt(0) + digit + after.slice(1),
          before + after,
          before + digit + digit + after,
        ];
      });
      const taken = mistakes.filter(
        (typed) => typed !== digits && !decodeChallenge(`RETO-${typed}`).refusal,
      );
      expect(taken).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test('arbitrary text is refused, never thrown on', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'binary' }),
      fc.stringMatching(/^[0-9A-Z -]{0,20}$/),
      (noise, digits) => {
        expect(decodeChallenge(`${noise}RETO-${digits}${noise}`).refusal.reason).toBe(
          'code-mistyped',
        );
      },
    ),
    { numRuns: 2000 },
  );
  expect(decodeChallenge('hola, ¿qué tal?')).toEqual({ refusal: { reason: 'code-missing' } });
});

test('only an accepted word makes a challenge', () => {
  expect(createChallenge(' Cañón ', null, lexicon).accepted.code).toBe(
    encodeChallenge({ word: 'cañon', limit: null }),
  );
  expect(createChallenge('xxxxx', 60, lexicon).refusal.reason).toBe('unknown-word');
  expect(createChallenge('sol', 60, lexicon).refusal.reason).toBe('challenge-length');
});

test('a code holds any tilde, and differs from the unmarked one', () => {
  fc.assert(
    fc.property(challenges, fc.nat(4), (challenge, tilde) => {
      const code = encodeChallenge({ ...challenge, tilde });
      expect(decodeChallenge(code)).toEqual({ accepted: { ...challenge, tilde } });
      expect(code).not.toBe(encodeChallenge(challenge));
    }),
    { examples: [[{ word: 'zzzzzzz', limit: 300 }, 4]] },
  );
});

test.each([
  ['carné', 'carné', 'carné', false],
  ['carne', 'carne', 'carne', false],
  ['sabana', 'sabana', 'sabana', false],
  ['SÁBANA', 'sábana', 'sábana', false],
  ['numero', 'número', 'número', false],
  ['arbol', 'árbol', 'árbol', false],
  ['cantó', 'cantó', 'cantar', true],
  ['COMIMOS', 'comimos', 'comer', true],
  ['gatos', 'gatos', 'gato', true],
])(
  'a challenge set as «%s» ends on «%s», with the entry of «%s»',
  async (typed, word, form, isInflected) => {
    const { code } = createChallenge(typed, null, lexicon).accepted;
    const request = { game: 'adivina', mode: 'challenge', message: code };
    const table = tableFor(rules, rules.setUp(request, contextWith()).accepted);
    expect(table.view.isInflected).toBe(isInflected);
    await table.act({ type: 'giveUp' });
    expect(table.view.ending).toMatchObject({ code, words: [{ word, entry: { word: form } }] });
  },
);
