import { normalize, SPELLED_WORD } from '../../src/core/words/letters';
import { fromRoot } from '../paths';
import { readStems } from './hunspell';

/** They only start the names of towns: «San Juan», «Los Ángeles». */
const PARTS_OF_NAMES = /^(?:el|la|los|las|san|don|dos|tres|gran|grande|viejo|real|ciudad)$/;

/** The words that `dictionary-es` writes with a capital, most of them places, in lower case. */
export function properNames(): string[] {
  const names = readStems(fromRoot('node_modules/dictionary-es/index.dic'))
    .filter(({ word }) => /^\p{Lu}\p{Ll}+$/u.test(word))
    .map(({ word }) => normalize(word))
    .filter((name) => SPELLED_WORD.test(name) && !PARTS_OF_NAMES.test(name));
  return [...new Set(names)].sort();
}
