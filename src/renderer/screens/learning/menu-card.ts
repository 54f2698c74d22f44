import { BookMarked } from 'lucide';
import { request } from '../../platform/bridge';
import { goTo } from '../../platform/navigation';
import { formatNumber } from '../../text/format';
import type { MenuCard } from '../../components/menu-card';
import { myWordsRoute, reviewRoute } from './routes';

export const MY_WORDS: MenuCard = {
  name: 'Mis palabras',
  detail: 'Repasa y aprende',
  shape: BookMarked,
  onClick: () => goTo(myWordsRoute()),
  async status() {
    const due = await request('learning:due', null);
    if (due === 0) return null;
    const label = `${formatNumber(due)} para repasar`;
    return { shortcut: { label, onClick: () => goTo(reviewRoute()) } };
  },
};
