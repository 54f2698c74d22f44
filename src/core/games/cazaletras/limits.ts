export const MIN_WORD_LENGTH = 3;

export const PLAYERS = { min: 1, max: 6 };
export const TURN_SECONDS = { min: 10, max: 600, initial: 60 };
export const PENALTY = { min: 0, max: 50, initial: 5 };
export const ROUNDS = { min: 1, max: 10, initial: 2 };

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const JUDGES = ['dictionary', 'players'] as const;
