import { allScreens } from '../../play/games';
import type { MenuEntry, MenuSection } from './entry';

/** The entries that belong to no game, in the menu's order. */
const LEARNING: MenuEntry[] = [];

export const entriesOf = (wanted: MenuSection): MenuEntry[] => [
  ...(wanted === 'learning' ? LEARNING : []),
  ...allScreens()
    .flatMap(({ menu }) => menu.cards())
    .filter(({ section = 'games' }) => section === wanted),
];
