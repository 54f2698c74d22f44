import { expect, test } from 'vitest';
import { givesAway } from '../../../src/core/asking/forms';
import { GAP } from '../../../src/core/asking/gaps';
import { judge } from '../../../src/core/asking/judge';
import { questionFor } from '../../../src/core/learning/question';
import { fold } from '../../../src/core/words/letters';
import { lexicon } from '../../support/context';

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\u2423]+/gu) ?? [];
const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** What each gap hides, found by laying the prompt over the text that it came from. */
const hiddenIn = (gapped, whole) =>
  new RegExp(`^${gapped.split(GAP).map(escaped).join('(.+?)')}$`).exec(whole).slice(1);

const questions = lexicon.entries().map(({ word }) => {
  const { prompt, wanted, sense } = questionFor({ word }, lexicon);
  const inDefinition = hiddenIn(prompt.text, sense.definition);
  const inExample = prompt.example ? hiddenIn(prompt.example, sense.example) : [];
  return { word, prompt, wanted, sense, inDefinition, inExample };
});
const failing = (isFaulty) =>
  questions.filter(isFaulty).map(({ word, sense }) => `${word}: ${sense.definition}`);

test('no question holds its answer, in any form that is no other word', () => {
  const holdsIt = ({ word, prompt }) => {
    const shown = wordsOf(Object.values(prompt).join(' '));
    const forms = new Set(lexicon.inflections(word));
    const isOnlyThis = (used) => forms.has(used) && lexicon.dictionaryForms(used).length === 1;
    return ` ${shown.join(' ')} `.includes(` ${word} `) || shown.some(isOnlyThis);
  };
  expect(failing(holdsIt)).toEqual([]);
});

test('no definition gives its word away by a relative', () => {
  expect(failing(({ word, sense }) => givesAway(sense.definition, word, lexicon))).toEqual([]);
});

test('every gap stands for the answer, and never for a name or another word', () => {
  const isOf = (hidden, word) => {
    const [used, heads] = [hidden.toLowerCase(), [word, word.replace(/se$/, '')]];
    if (word.includes(' ')) return wordsOf(used).length === wordsOf(word).length;
    const forms = heads.flatMap((head) => [head, `${head}s`, ...lexicon.inflections(head)]);
    // An infinitive or a gerund may bring its pronoun.
    const bare = used.replace(/(me|te|se|nos|os|l[aeo]s?){1,2}$/, '');
    return forms.includes(used) || (bare !== used && forms.map(fold).includes(fold(bare)));
  };
  const isFaulty = ({ word, inDefinition, inExample }) =>
    ![...inDefinition, ...inExample].every((hidden) => isOf(hidden, word)) ||
    inDefinition.some((hidden) => /^\p{Lu}/u.test(hidden) && hidden.toLowerCase() !== word);
  expect(
    questions
      .filter(isFaulty)
      .map(({ word, inDefinition, inExample }) => `${word}: ${[...inDefinition, ...inExample]}`),
  ).toEqual([]);
});

test('the word is accepted, and so is the form that its sentence calls for', () => {
  const isRefused = ({ word, wanted, inExample }) =>
    [word, ...inExample].some((typed) => !judge(typed, wanted, { tildes: 'count' }).passes);
  expect(failing(isRefused)).toEqual([]);
});

test('nearly every question keeps its example', () => {
  const kept = questions.filter(({ inExample }) => inExample.length > 0);
  expect(kept.length / questions.length).toBeGreaterThan(0.98);
});
