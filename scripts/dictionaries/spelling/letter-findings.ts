import { doubtsIn, writtenWith, type Doubt } from '../../../src/core/spelling/doubts';
import { LETTER_RULES } from '../../../src/core/spelling/rules';
import { oneOf, type LetterRule, type Rule } from '../../../src/core/spelling/rules/rule';
import type { Form } from './form';

/** A rule that speaks of a word. One that the word `breaks` is never given to it. */
export interface Finding {
  rule: Rule;
  verdict: 'obeys' | 'exception' | 'breaks';
  /** The word on which the rule hangs: «reducir» for «redujeron». */
  base?: string | undefined;
  /** The rule is about this relative, whose letters the word keeps: «recibir» for «recibo». */
  kin?: string | undefined;
}

export interface LetterFinding extends Finding {
  rule: LetterRule;
  doubt: Doubt;
}

const exceptions = new Map<Rule, RegExp>();

export function verdictOf(rule: Rule, obeys: boolean, { headword }: Form): Finding['verdict'] {
  if (obeys) return 'obeys';
  if (!exceptions.has(rule)) exceptions.set(rule, oneOf(rule.except ?? ''));
  return exceptions.get(rule)?.test(headword) ? 'exception' : 'breaks';
}

const relativeIn = (relatives: string, headword: string) =>
  relatives.includes(`${headword}:`)
    ? new RegExp(`(?:^|\\s)${headword}:(\\S+)`).exec(relatives)?.[1]
    : undefined;

function baseOf({ relatives, link, verbs }: LetterRule, { word, headword }: Form) {
  if (relatives) return relativeIn(relatives, headword);
  if (link === 'plural') return word.replace(/z$/, 'ces');
  return (link ?? verbs) && headword !== word.replace(/(?<=r)se$/, '') ? headword : undefined;
}

function isAboutWord(rule: LetterRule, { headword, kind }: Form): boolean {
  const { verbs, of, adjectives, relatives } = rule;
  if (relatives) return relativeIn(relatives, headword) !== undefined;
  if (!verbs && !of) return true;
  if (kind === 'verb') return verbs?.test(headword) ?? false;
  if (kind === 'invariable') return false;
  return (of?.test(headword) ?? false) && (!adjectives || kind === 'adjective');
}

const consonantsOf = (text: string) => text.replace(/[aeiouáéíóú]/g, '');

/** By consonants alone, since a stem's vowel may change: «cocer», «cuece». */
const isStemEnd = (before: string, infinitive: string) =>
  consonantsOf(before) === consonantsOf(infinitive.slice(0, -3));

function isAboutPlace(rule: LetterRule, { word, headword }: Form, doubt: Doubt): boolean {
  const { kind, at, letters } = doubt;
  if (!rule.doubts.includes(kind)) return false;
  const isOutside = rule.onlyWhereWritten ?? (rule.not !== undefined && letters !== rule.not);
  if (letters !== rule.writes && isOutside) return false;
  if (rule.inEnding && at < headword.length - 2) return false;
  if (rule.atStemEnd && !isStemEnd(word.slice(0, at), headword)) return false;
  return rule.where.test(writtenWith(word, doubt, '_'));
}

/** In the order of the word's letters and, for each, of the rules. */
export function letterFindings(form: Form): LetterFinding[] {
  const rules = LETTER_RULES.filter((rule) => isAboutWord(rule, form));
  return doubtsIn(form.word).flatMap((doubt) =>
    rules
      .filter((rule) => isAboutPlace(rule, form, doubt))
      .map((rule) => ({
        rule,
        doubt,
        base: baseOf(rule, form),
        verdict: verdictOf(rule, doubt.letters === rule.writes, form),
      })),
  );
}
