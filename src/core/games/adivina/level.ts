import type { Settings } from '../../players/settings';
import { choiceIn, type WordChoice } from '../../words/word-choice';

/** How a player has asked to be dealt. The usual game has neither part. */
export interface LevelOfPlay {
  choice?: WordChoice;
  /** The definition shows from the start. */
  clue?: true;
}

type AnySetup = LevelOfPlay & { mode: string };

export function levelIn(settings: Settings): LevelOfPlay {
  const choice = choiceIn(settings);
  return { ...(choice && { choice }), ...(settings.withClue && { clue: true }) };
}

/** What the player knows of the word before any guess. */
export const choiceOf = (setup: AnySetup): WordChoice | undefined => setup.choice;

export const startsWithClue = (setup: AnySetup): boolean => setup.clue === true;
