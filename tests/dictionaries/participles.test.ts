import { expect, test } from 'vitest';
import { study } from '../../scripts/dictionaries/spelling/study';
import { lexicon } from '../support/context';

test.each([
  ['protegido', 'ger-gir', 'proteger'],
  ['escogido', 'ger-gir', 'escoger'],
])('«%s» is a participle, and gets its verb’s spelling rule', (word, id, base) => {
  expect(study(word, undefined, lexicon).notes).toContainEqual(
    expect.objectContaining({ rule: expect.objectContaining({ id }), verdict: 'obeys', base }),
  );
});
