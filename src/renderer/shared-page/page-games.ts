import { playableEntries } from '../../core/lists/list-round';
import type { PlayableEntry } from '../../core/lists/list-turn';
import type { PageGame } from '../play/page-game';
import { sharedList } from './page-data';

export const ENTRIES = playableEntries(sharedList.entries);

const takenBy = ({ lists }: PageGame) => ENTRIES.filter((entry) => lists.takes(entry));

/** The build stops if a game that plays lists lacks this file. */
const files = import.meta.glob<Record<string, PageGame>>('../games/*/shared-page.ts', {
  eager: true,
});

/** Those that can play something of this list. */
export const GAMES = new Map(
  Object.values(files)
    .flatMap((exported) => Object.entries(exported))
    .filter(([, game]) => takenBy(game).length > 0),
);

const TAKEN = new Map([...GAMES].map(([name, game]) => [name, takenBy(game)]));

export const entriesFor = (game: string): PlayableEntry[] => TAKEN.get(game) ?? [];
