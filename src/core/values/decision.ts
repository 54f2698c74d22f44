/** Why a move or a set-up was not taken. Each game's screens turn its own into Spanish. */
export interface Refusal {
  reason: string;
}

/** For input that comes out of turn. The player is told nothing. */
export const NOT_NOW = { reason: 'not-now' } as const;

export type Decision<Value, Why extends Refusal> = { accepted: Value } | { refusal: Why };

export const accept = <Value>(accepted: Value) => ({ accepted });
export const refuse = <const Why extends Refusal>(refusal: Why) => ({ refusal });
