import { BookA } from 'lucide';
import { goTo } from '../../app/navigation';
import { allScreens } from '../../play/games';
import { MY_WORDS } from '../learning/menu-entry';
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
];

export const entriesOf = (wanted: MenuSection): MenuEntry[] => [
  ...(wanted === 'learning' ? LEARNING : []),
  ...allScreens()
    .flatMap(({ menu }) => menu.cards())
    .filter(({ section = 'games' }) => section === wanted),
];
