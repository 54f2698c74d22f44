import { BookMarked } from 'lucide';
import { request } from '../../app/bridge';
import { goTo } from '../../app/navigation';
import { formatNumber } from '../../text/format';
import type { MenuEntry } from '../menu/entry';
import { myWordsRoute } from './routes';

export const MY_WORDS: MenuEntry = {
  name: 'Mis palabras',
  detail: 'Repasa y aprende',
  shape: BookMarked,
  onClick: () => goTo(myWordsRoute()),
  async status() {
    const due = await request('learning:due', null);
    if (due === 0) return null;
    return { detail: `${formatNumber(due)} para repasar`, badge: formatNumber(due) };
  },
};
