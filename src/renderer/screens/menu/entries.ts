import { BookA, ListOrdered } from 'lucide';
import { goTo } from '../../app/navigation';
import { allScreens } from '../../play/games';
import { MY_WORDS } from '../learning/menu-entry';
import { LISTS_NAME, listsRoute } from '../lists/routes';
import { dictionaryRoute } from '../routes';
import type { MenuEntry, MenuSection } from './entry';

/** The entries that belong to no game, in the menu's order. */
const LEARNING: MenuEntry[] = [
  {
    name: 'Diccionario',
    detail: 'Busca una palabra',
    shape: BookA,
    onClick: () => goTo(dictionaryRoute()),
  },
  MY_WORDS,
  {
    name: LISTS_NAME,
    detail: 'Para clase y casa',
    shape: ListOrdered,
    onClick: () => goTo(listsRoute()),
  },
];

export const entriesOf = (wanted: MenuSection): MenuEntry[] => [
  ...(wanted === 'learning' ? LEARNING : []),
  ...allScreens()
    .flatMap(({ menu }) => menu.cards())
    .filter(({ section = 'games' }) => section === wanted),
];
