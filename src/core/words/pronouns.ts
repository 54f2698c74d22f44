import { fold } from './letters';

/** In the order that they take beside a verb: «se me lo». */
const PRONOUN_ORDER = [
  ['se'],
  ['te', 'os'],
  ['me', 'nos'],
  ['lo', 'la', 'le', 'los', 'las', 'les'],
];

export const PRONOUNS = PRONOUN_ORDER.flat();

export const isPronoun = (word: string): boolean => PRONOUNS.includes(word);

/** The vowels of one syllable. */
const NUCLEUS = /[uü]?í|ú|[iuü]*[aeoáéó](?:h?[iu](?![aeoáéóí]))?|[iuü]+/g;
const WITH_TILDE: Record<string, string> = { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'ú' };

function stressedVowelOf(word: string): number {
  const written = word.search(/[áéíóú]/);
  if (written >= 0) return written;
  const nuclei = [...word.matchAll(NUCLEUS)];
  const stressed = (/[aeiouns]$/.test(word) ? nuclei.at(-2) : undefined) ?? nuclei.at(-1);
  return (stressed?.index ?? 0) + (stressed?.[0].search(/[aeo]|.$/) ?? 0);
}

/** A verb form with pronouns joined to it. The stress stays put, so the tilde may come or go. */
export function attach(form: string, pronouns: readonly string[]): string {
  const at = stressedVowelOf(form);
  const [first] = pronouns;
  // «Sentemos» loses its s before «nos» and «se», and «sentad» its d before «os».
  const lost = first === 'os' ? /(?<!^i)d$/ : first === 'nos' || first === 'se' ? /(?<=mo)s$/ : '';
  const vowel = fold(form.charAt(at));
  const [before, after] = [
    form.slice(0, at),
    form.replace(lost, '').slice(at + 1) + pronouns.join(''),
  ];
  const isHiatus = /[iu]/.test(vowel) && (/[aeo]h?$/.test(before) || /^[aeo]/.test(after));
  const isEsdrújula = (after.replace(/^h?[iu](?![aeo])/, '').match(NUCLEUS)?.length ?? 0) > 1;
  return before + (isHiatus || isEsdrújula ? (WITH_TILDE[vowel] ?? vowel) : vowel) + after;
}

export interface Split {
  /** Folded, with the letter that it may have lost. */
  host: string;
  pronouns: string[];
}

/** Every way to read the end of a folded word as pronouns. Most hosts are no word. */
export function splitsOf(word: string): Split[] {
  let splits: Split[] = [{ host: word, pronouns: [] }];
  for (const group of [...PRONOUN_ORDER].reverse()) {
    const shorter = splits.flatMap(({ host, pronouns }) =>
      group
        .filter((pronoun) => host.endsWith(pronoun))
        .map((pronoun) => ({
          host: host.slice(0, -pronoun.length),
          pronouns: [pronoun, ...pronouns],
        })),
    );
    splits = [...splits, ...shorter];
  }
  return splits
    .slice(1)
    .flatMap(({ host, pronouns }) =>
      ['', 's', 'd'].map((lost) => ({ host: host + lost, pronouns })),
    )
    .filter(({ host, pronouns }) => fold(attach(host, pronouns)) === word);
}
