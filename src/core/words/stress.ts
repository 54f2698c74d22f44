import type { Syllables } from './entry';

export type TildeRule = 'aguda' | 'llana' | 'esdrújula' | 'hiato' | 'diéresis';

/** A stressed i or u beside an open vowel. An h between them changes nothing: búho. */
const HIATUS = /[aeo]h?[íú]|[íú]h?[aeo]/;

/** The rule behind each mark that a word is written with. A hiatus takes its tilde wherever it falls. */
export function tildeRules({ parts, stressed }: Syllables): TildeRule[] {
  const word = parts.join('');
  const byPlace = (['aguda', 'llana'] as const)[parts.length - 1 - stressed] ?? 'esdrújula';
  const rules: TildeRule[] = [];
  if (/[áéíóú]/.test(word)) rules.push(HIATUS.test(word) ? 'hiato' : byPlace);
  if (word.includes('ü')) rules.push('diéresis');
  return rules;
}
