/** What a player chooses to practise. `otras` comes up only in lists and among weak points. */
export const PRACTICE_GROUPS = ['bv', 'gj', 'h', 'lly', 'csz', 'tildes'] as const;
export const GROUPS = [...PRACTICE_GROUPS, 'otras'] as const;
export type Group = (typeof GROUPS)[number];

interface Confusion {
  group: Group;
  /** Finds the letters in a word. An empty match is an h that is not there. */
  pattern: RegExp;
  /** The ways to write it that the ear cannot tell apart, with or without seseo and yeísmo. */
  ways: readonly string[];
}

export const CONFUSIONS = {
  bv: { group: 'bv', pattern: /[bv]/g, ways: ['b', 'v'] },
  gj: { group: 'gj', pattern: /g(?=[eiéí])|j/g, ways: ['g', 'j'] },
  gu: { group: 'gj', pattern: /g[uü](?=[eiéí])/g, ways: ['g', 'gu', 'gü'] },
  h: {
    group: 'h',
    pattern:
      /(?<![cs])h|(?<=^(?:de|tra)s)h|(?<=^| |^ex|[aeoáéíóú])(?=[aeoáéíóú])|(?<=^| |^ex)(?=[iu])|(?<=[aeo])(?=u[eé])/g,
    ways: ['h', ''],
  },
  lly: { group: 'lly', pattern: /ll|y(?=[aeiouáéíóú])/g, ways: ['ll', 'y'] },
  iy: { group: 'lly', pattern: /(?<=[aeoáéó]|[^gq]u)[iy](?= |$)/g, ways: ['i', 'y'] },
  csz: { group: 'csz', pattern: /[csz](?=[eiéí])|z/g, ways: ['c', 's', 'z'] },
  sz: { group: 'csz', pattern: /s(?![eiéí])/g, ways: ['s', 'z'] },
  cc: { group: 'csz', pattern: /c?c(?=i[oó]n)/g, ways: ['c', 'cc'] },
  gua: { group: 'otras', pattern: /(?<=g)u(?=[aoáó])/g, ways: ['u', 'ü'] },
  mn: { group: 'otras', pattern: /[mn](?=[bpv])/g, ways: ['m', 'n'] },
  rr: { group: 'otras', pattern: /rr|(?<=^|[nls])r/g, ways: ['r', 'rr'] },
  qu: { group: 'otras', pattern: /(?:qu|k)(?=[eiéí])/g, ways: ['c', 'k', 'qu'] },
  xs: { group: 'otras', pattern: /(?<=^e)[sx](?=[^aeiouáéíóú])|x/g, ways: ['s', 'x'] },
} as const satisfies Record<string, Confusion>;

export type DoubtKind = keyof typeof CONFUSIONS;

/** A place in a word that could be written another way and sound the same. */
export interface Doubt {
  kind: DoubtKind;
  at: number;
  letters: string;
}

/** Only where a writer may hesitate. Why the word is written so is data: see `WordSpelling`. */
export const doubtsIn = (word: string): Doubt[] =>
  (Object.keys(CONFUSIONS) as DoubtKind[])
    .flatMap((kind) =>
      [...word.matchAll(CONFUSIONS[kind].pattern)].map(({ 0: letters, index }) => ({
        kind,
        at: index,
        letters,
      })),
    )
    .sort((one, other) => one.at - other.at);

export const waysOf = ({ kind }: Pick<Doubt, 'kind'>): readonly string[] => CONFUSIONS[kind].ways;

export const wrongWays = (doubt: Doubt): string[] =>
  waysOf(doubt).filter((way) => way !== doubt.letters);

export const writtenWith = (word: string, { at, letters }: Doubt, way: string): string =>
  word.slice(0, at) + way + word.slice(at + letters.length);
