import { doubtsIn } from '../../../src/core/spelling/doubts';
import { placeInRelative } from '../../../src/core/spelling/relative';
import type { LetterRule } from '../../../src/core/spelling/rules/rule';
import type { Lexicon } from '../../../src/core/words/lexicon';
import { formOf, type Form } from './form';
import { letterFindings, type LetterFinding } from './letter-findings';
import { relativesOf } from './relative';
import { FOREIGN } from './tilde-finding';

/** A rule that is silent about one of three letters leaves the doubt open. */
export const settles = ({ not }: LetterRule) => not === undefined;

/** One that itself hangs on another word would make a chain too long to follow. */
const canBeInherited = ({ rule, verdict }: LetterFinding) =>
  verdict === 'obeys' && settles(rule) && !rule.relatives && !rule.link;

/** For the letters that no rule of the word's own settles, a rule of a relative that has them too. */
export function inheritedFindings(
  form: Form,
  own: readonly LetterFinding[],
  lexicon: Lexicon,
): LetterFinding[] {
  // The s of «nervios» or «consumiste» is an ending, and only by chance that of a relative.
  const isEnding = (at: number) => /^s(teis|te)?$/.test(form.word.slice(at));
  const open = doubtsIn(form.word).filter(
    ({ at, kind, letters }) =>
      letters !== '' &&
      !isEnding(at) &&
      !own.some(({ doubt, rule }) => doubt.at === at && doubt.kind === kind && settles(rule)),
  );
  if (open.length === 0) return [];
  const theirs = relativesOf(form, lexicon)
    .filter((kin) => !FOREIGN.test(kin))
    .flatMap((kin) => letterFindings(formOf(kin, lexicon)).map((finding) => ({ ...finding, kin })))
    .filter(canBeInherited);
  return open.flatMap((doubt) => {
    const found = theirs.find(
      ({ kin, rule, doubt: { at, letters } }) =>
        at === placeInRelative(form.word, kin, doubt) &&
        letters === doubt.letters &&
        rule.doubts.includes(doubt.kind),
    );
    return found ? { ...found, doubt } : [];
  });
}
