/** Why a move or a set-up was not taken. The renderer turns each into Spanish. */
export type Refusal =
  | { reason: 'not-now' }
  | { reason: 'wrong-length'; length: number }
  | { reason: 'has-tildes' }
  | { reason: 'unknown-word'; word: string }
  | { reason: 'repeated-word'; word: string }
  | { reason: 'green-moved'; letter: string; position: number }
  | { reason: 'letter-missing'; letter: string; copies: number }
  | { reason: 'no-more-hints' }
  | { reason: 'day-unavailable' }
  | { reason: 'day-spent' }
  | { reason: 'challenge-length' }
  | { reason: 'code-missing' }
  | { reason: 'code-mistyped' }
  | { reason: 'not-a-letter' }
  | { reason: 'letter-tried'; letter: string }
  | { reason: 'last-try' }
  | { reason: 'empty-topic' }
  | { reason: 'secret-short' }
  | { reason: 'secret-long'; limit: number }
  | { reason: 'secret-character'; character: string }
  | { reason: 'word-short'; minimum: number }
  | { reason: 'letter-unavailable'; letter: string }
  | { reason: 'name-empty' }
  | { reason: 'name-repeated'; name: string };
