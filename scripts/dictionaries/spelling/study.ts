import { fold } from '../../../src/core/words/letters';
import type { Lexicon } from '../../../src/core/words/lexicon';
import { formOf, participleForm } from './form';
import { letterFindings } from './letter-findings';
import { relativeOf } from './relative';
import type { Sentence } from './sentences';
import { FOREIGN, tildeFinding } from './tilde-finding';
import { variantsOf } from './variants';

/** All that is known of how one word is written. It has no rule that it breaks. */
export function study(word: string, sentence: Sentence | undefined, lexicon: Lexicon) {
  const form = formOf(word, lexicon);
  const own = FOREIGN.test(word) ? [] : letterFindings(form);
  const asVerb = form.kind === 'adjective' ? participleForm(form, lexicon) : null;
  const isUnexplained = ({ doubt }: (typeof own)[number]) =>
    own.every((finding) => finding.doubt.at !== doubt.at);
  const findings = [...own, ...(asVerb ? letterFindings(asVerb).filter(isUnexplained) : [])];
  const tilde = tildeFinding(form, lexicon);
  return {
    word,
    sentence,
    // To obey one rule explains more than to be another's exception.
    notes: ['obeys', 'exception'].flatMap((kept) =>
      findings.filter(({ verdict }) => verdict === kept),
    ),
    tilde: tilde?.verdict === 'breaks' ? null : tilde,
    relative: relativeOf(form, lexicon),
    also: variantsOf(word),
    isOffensive: lexicon.isOffensive(fold(word)),
  };
}

export type Study = ReturnType<typeof study>;
