export const ROUND_WORDS = 10;
