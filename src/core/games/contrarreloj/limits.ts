/** In seconds. */
export const RUN_LIMITS = [180, 300] as const;
export type RunLimit = (typeof RUN_LIMITS)[number];

export const SKIP_SECONDS = 15;
