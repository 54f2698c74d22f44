import { CONFUSIONS, type Group } from '../doubts';
import { B_V } from './b-v';
import { C_S_Z } from './c-s-z';
import { G_J } from './g-j';
import { H } from './h';
import { LL_Y } from './ll-y';
import { OTHERS } from './others';
import type { LetterRule, Rule } from './rule';
import { TILDES } from './tildes';

/** Where two fit, the earlier one explains. */
export const LETTER_RULES: LetterRule[] = [...B_V, ...G_J, ...H, ...LL_Y, ...C_S_Z, ...OTHERS];

export type GroupedRule = Rule & Partial<LetterRule> & { group: Group };

export const RULES: GroupedRule[] = [
  ...LETTER_RULES.map((rule) => ({ ...rule, group: CONFUSIONS[rule.doubts[0]].group })),
  ...TILDES.map((rule) => ({ ...rule, group: 'tildes' as const })),
];

const BY_ID = new Map(RULES.map((rule) => [rule.id, rule]));

/** A stored game may name a rule that a later release has dropped. */
export const ruleOf = (id: string): GroupedRule | undefined => BY_ID.get(id);
