import { ALPHABET } from './letters';

/** What is written, and what may have been meant: letters that sound alike, or make no sound. */
const CONFUSIONS: [written: RegExp, ...meant: string[]][] = [
  [/b/g, 'v'],
  [/v/g, 'b'],
  [/j(?=[ei])/g, 'g'],
  [/g(?=[ei])/g, 'j', 'gu'],
  [/gu(?=a|o)/g, 'g'],
  [/s(?=[ei])/g, 'c', 'sc', 'xc'],
  [/s/g, 'z', 'x'],
  [/z/g, 's'],
  [/z(?=[ei])/g, 'c'],
  [/c(?=[ei])/g, 's', 'z', 'sc', 'cc', 'xc', 'qu'],
  [/x/g, 's', 'cc', 'xc'],
  [/c[cs]|ks/g, 'x', 'cc'],
  [/k|qu?/g, 'c', 'qu', 'k'],
  [/qu(?=[aeio])/g, 'cu'],
  [/c(?=[aou])/g, 'k'],
  [/ll/g, 'y'],
  [/y/g, 'll', 'i', 'hi'],
  [/i(?![^aeou])/g, 'y'],
  [/h/g, ''],
  [/(?<=^|[aeioux]|des|^[aei]n|^al)(?=[aeiou])/g, 'h'],
  [/(?:[bg]u|w)(?=[aei])/g, 'hu', 'gu', 'bu'],
  [/(?<=[aeiou])(?=[tc][aeiou])/g, 'c', 'p'],
  [/sh/g, 'ch'],
  [/n[iyhn]?|gn/g, 'ñ'],
  [/ñ/g, 'n', 'ni'],
  [/n(?=[bpvn])/g, 'm'],
  [/m(?=[bvf]|$)/g, 'n'],
  [/r/g, 'rr'],
  [/(?<=([a-z]))\1/g, ''],
  [/^(?=s[^aeiou])/g, 'e'],
  [/(?<=[aiu])[zt]?$/g, 'd'],
  [/(?<=[ai])(?=[oa]s?$)/g, 'd'],
];

/** No word is longer, and the candidates grow with the square of the length. */
export const LONGEST_WORD = 30;

/** What a folded word may stand for, with one confusion undone. */
export const confusionsOf = (word: string): string[] =>
  CONFUSIONS.flatMap(([written, ...meant]) =>
    [...word.matchAll(written)].flatMap(({ 0: found, index }) =>
      meant.map((letters) => word.slice(0, index) + letters + word.slice(index + found.length)),
    ),
  );

/** A folded word with one letter dropped, added, changed, or swapped with the next. */
export function slipsOf(word: string): string[] {
  return [...word, ''].flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    return [
      before + after,
      before + after.charAt(0) + letter + after.slice(1),
      ...[...ALPHABET].flatMap((other) => [
        before + other + after,
        before + other + letter + after,
      ]),
    ];
  });
}
