export const STATUSES = ['met', 'learning', 'known'] as const;

export const SITTING = { words: 20, newWords: 10 };

/** A word is known once the schedule trusts it for this many days. */
export const KNOWN_AFTER_DAYS = 21;

export const MAX_WORD_LENGTH = 160;
export const MAX_CLUE_LENGTH = 500;
export const MAX_NOTE_LENGTH = 300;
export const MAX_BATCH = 2000;
