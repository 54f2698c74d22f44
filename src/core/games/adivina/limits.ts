/** In seconds; null is «Modo libre». Challenge codes hold an index into this list: only append. */
export const TIME_LIMITS = [300, 180, 60, null] as const;
export type TimeLimit = (typeof TIME_LIMITS)[number];
