export interface ArticleSense {
  number: number;
  /** For one of several senses under a number. */
  letter?: string;
  /** Such as «Química». */
  field: string | null;
  text: string;
  notes: { label: string; text: string }[];
  /** Vulgar, sexual or offensive. */
  coarse: boolean;
  /** For an inflection or a variant, the word that it leads to. */
  formOf: string | null;
}

export interface Article {
  title: string;
  sections: { partOfSpeech: string; senses: ArticleSense[] }[];
}

export type LookupFailure =
  | { reason: 'offline' | 'timeout' | 'missing' | 'too-large' | 'malformed' | 'server' }
  | { reason: 'redirected' | 'cut' | 'insecure' }
  | { reason: 'throttled'; retryInSeconds: number };

export type Lookup = { article: Article } | { failure: LookupFailure };

export const LINKS = {
  rae: (word: string) => `https://dle.rae.es/${encodeURIComponent(word)}`,
  wikcionario: (word: string) => `https://es.wiktionary.org/wiki/${encodeURIComponent(word)}`,
  licence: 'https://creativecommons.org/licenses/by-sa/4.0/deed.es',
};
