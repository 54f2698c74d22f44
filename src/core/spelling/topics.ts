import type { Group } from './doubts';

/** Besides its rules, a group has words that no rule explains, and words that sound alike. */
export const unruledTopic = (group: Group): string => `sin-regla-${group}`;
export const alikesTopic = (group: Group): string => `parecidas-${group}`;
