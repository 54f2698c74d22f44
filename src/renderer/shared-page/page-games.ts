import { playableEntries } from '../../core/lists/list-round';
import type { PageGame } from '../play/page-game';
import { sharedList } from './page-data';

export const ENTRIES = playableEntries(sharedList.entries);

export const countFor = ({ lists }: PageGame): number =>
  ENTRIES.filter((entry) => lists.takes(entry)).length;

/** The build stops if a game that plays lists lacks this file. */
const files = import.meta.glob<Record<string, PageGame>>('../games/*/shared-page.ts', {
  eager: true,
});

/** Those that can play something of this list. */
export const GAMES = new Map(
  Object.values(files)
    .flatMap((exported) => Object.entries(exported))
    .filter(([, game]) => countFor(game) > 0),
);
