export const STATUSES = ['met', 'learning', 'known'] as const;

export const SITTING = { words: 20, newWords: 10 };

/** How many new words are shown before they are asked. */
export const LESSON_GROUP = 5;

/** However well a word was known, it is back within so many days of being missed. */
export const MOST_DAYS_AFTER_LAPSE = 3;

/** A word is known once the schedule trusts it for this many days. */
export const KNOWN_AFTER_DAYS = 21;

export const MAX_WORD_LENGTH = 160;
export const MAX_CLUE_LENGTH = 500;
export const MAX_NOTE_LENGTH = 300;
