import { doubtsIn } from '../../../src/core/spelling/doubts';
import { sharesDoubt } from '../../../src/core/spelling/relative';
import { fold } from '../../../src/core/words/letters';
import type { Lexicon } from '../../../src/core/words/lexicon';
import type { Form } from './form';

/** The relative that shows the most of a word's doubtful letters, and then the best known. */
export function relativeOf({ word, headword, kind }: Form, lexicon: Lexicon): string | null {
  const defined = lexicon.dictionaryForms(word).filter((form) => lexicon.entry(form));
  // Of two words that are written alike, there is no telling which family is meant.
  if (defined.some((form) => fold(form).slice(0, 3) !== fold(headword).slice(0, 3))) return null;
  const [own = headword] = defined;
  const doubts = doubtsIn(word);
  const [best] = [...(kind === 'verb' ? [own] : []), ...lexicon.family(own)]
    .filter((other) => other !== word && lexicon.entry(other) && !lexicon.isOffensive(fold(other)))
    .map((other) => ({
      other,
      shown: doubts.filter((doubt) => sharesDoubt(word, other, doubt)).length,
      familiarity: other === own ? 1 : lexicon.familiarity(other),
    }))
    .filter(({ shown }) => shown > 0)
    .sort((one, two) => two.shown - one.shown || two.familiarity - one.familiarity);
  return best?.other ?? null;
}
