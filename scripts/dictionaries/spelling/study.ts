import { withoutSe } from '../../../src/core/words/entry';
import { fold } from '../../../src/core/words/letters';
import type { Lexicon } from '../../../src/core/words/lexicon';
import { formOf, participleForm, type Form } from './form';
import { inheritedFindings, settles } from './inherited';
import { letterFindings, type LetterFinding } from './letter-findings';
import { relativeOf } from './relative';
import type { Sentence } from './sentences';
import { FOREIGN, tildeFinding } from './tilde-finding';
import { variantsOf } from './variants';

/** To obey one rule explains more than to be another's exception. */
const bestFirst = (findings: readonly LetterFinding[]) =>
  ['obeys', 'exception'].flatMap((kept) => findings.filter(({ verdict }) => verdict === kept));

/** All that is known of how one word is written. It has no rule that it breaks. */
export function study(word: string, sentence: Sentence | undefined, lexicon: Lexicon) {
  const form = formOf(word, lexicon);
  const own = FOREIGN.test(word) ? [] : letterFindings(form);
  const asVerb = form.kind === 'adjective' ? participleForm(form, lexicon) : null;
  const isUnexplained = ({ doubt }: (typeof own)[number]) =>
    own.every((finding) => finding.doubt.at !== doubt.at || !settles(finding.rule));
  // «Un cielo estrellado» is of the family of «estrellar», but hardly a form of it.
  const ofVerb = (
    asVerb
      ? letterFindings(asVerb).filter((found) => settles(found.rule) && isUnexplained(found))
      : []
  ).map((finding) =>
    finding.verdict === 'obeys' && finding.rule.verbs ? { ...finding, kin: finding.base } : finding,
  );
  const findings = [...own, ...ofVerb];
  const inherited = FOREIGN.test(word) ? [] : inheritedFindings(form, findings, lexicon);
  const tilde = tildeFinding(form, lexicon);
  return {
    word,
    sentence,
    notes: bestFirst([...findings, ...inherited]),
    tilde: tilde?.verdict === 'breaks' ? null : tilde,
    relative: relativeOf(form, lexicon),
    also: variantsOf(word),
    isOffensive: lexicon.isOffensive(fold(word)),
  };
}

export type Study = ReturnType<typeof study>;

/** A name that has no tilde and ends otherwise may keep a foreign stress: «Albert». */
const STRESSED_AS_SPELT = /[áéíóú]|[aeiou][dlz]?$|[aeo]s$/;

/** A name that is no common word. */
export function studyName(name: string, lexicon: Lexicon): Study {
  const studied = study(name, undefined, lexicon);
  return { ...studied, tilde: STRESSED_AS_SPELT.test(name) ? studied.tilde : null };
}

/** A verb with pronouns joined to it. They hide its ending, so its verb's rules are only inherited. */
export function studyWithPronouns(word: string, verb: string, lexicon: Lexicon): Study {
  const headword = withoutSe({ word: verb, partOfSpeech: 'verbo' });
  const form: Form = { word, headword, kind: 'verb' };
  const own = letterFindings(form).filter(({ rule }) => !rule.verbs);
  return {
    ...study(word, undefined, lexicon),
    notes: bestFirst([...own, ...inheritedFindings(form, own, lexicon)]),
    relative: relativeOf(form, lexicon),
  };
}
