import { readLines } from './files';

interface Affix {
  isPrefix: boolean;
  strip: string;
  add: string;
  /** The flags that apply to the affixed word in turn. */
  continuation: string;
  condition: RegExp;
}

export interface Stem {
  word: string;
  flags: string;
}

export function readStems(path: string): Stem[] {
  return readLines(path)
    .slice(1)
    .map((line) => {
      const [word = '', flags = ''] = line.trim().split('/');
      return { word, flags };
    });
}

/**
 * A Hunspell affix file. Spell checkers expand every flag at once; the build has to choose flags,
 * so as to leave attached pronouns out, and to know which stem each form came from.
 */
export class Affixes {
  private readonly byFlag = new Map<string, Affix[]>();

  constructor(path: string) {
    for (const line of readLines(path)) {
      const [kind, flag = '', strip = '', addition = '', condition] = line.trim().split(/\s+/);
      if ((kind !== 'PFX' && kind !== 'SFX') || condition === undefined) continue;
      const [add = '', continuation = ''] = addition.split('/');
      const isPrefix = kind === 'PFX';
      const affixes = this.byFlag.get(flag) ?? [];
      this.byFlag.set(flag, affixes);
      affixes.push({
        isPrefix,
        strip: strip === '0' ? '' : strip,
        add: add === '0' ? '' : add,
        continuation,
        condition: new RegExp(isPrefix ? `^${condition}` : `${condition}$`),
      });
    }
  }

  /** The words that one affix, of the flags that `wanted` matches, makes of a stem. */
  apply({ word, flags }: Stem, wanted: RegExp): Stem[] {
    return [...flags]
      .filter((flag) => wanted.test(flag))
      .flatMap((flag) => this.byFlag.get(flag) ?? [])
      .filter(({ isPrefix, strip }) => (isPrefix ? word.startsWith(strip) : word.endsWith(strip)))
      .filter(({ condition }) => condition.test(word))
      .map(({ isPrefix, strip, add, continuation }) =>
        isPrefix
          ? { word: add + word.slice(strip.length), flags }
          : { word: word.slice(0, word.length - strip.length) + add, flags: continuation },
      );
  }
}
