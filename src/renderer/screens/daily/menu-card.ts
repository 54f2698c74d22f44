import { html, nothing } from 'lit';
import { CalendarDays, Check, Flame } from 'lucide';
import { isTodayKept, isTodayOpen } from '../../../core/play/daily-overview';
import { icon } from '../../components/buttons';
import type { MenuCard, MenuStatus } from '../../components/menu-card';
import { request } from '../../platform/bridge';
import { goTo, type Route } from '../../platform/navigation';
import { streakText } from '../../text/streak';

const dailyRoute = (): Route => ({
  load: () => import('./daily-screen'),
  content: html`<daily-screen></daily-screen>`,
  listsGames: true,
});

async function status(): Promise<MenuStatus | null> {
  const overview = await request('play:daily', null);
  const { streak, results, pending } = overview;
  const all = Object.keys(results).length;
  const played = all - pending.length;
  const hasStreak = streak.current > 0;
  if (played === 0 && !hasStreak) return null;
  const progress = isTodayOpen(overview) ? 'Te falta ganar' : `Hoy, ${played} de ${all}`;
  const state = played === 0 ? 'Te espera' : progress;
  const isKept = isTodayKept(overview);
  const badge = html`${isKept ? icon(Check) : nothing}
  ${hasStreak ? html`${icon(Flame)}${streak.current}` : nothing}`;
  return {
    detail: hasStreak ? `${state} · ${streakText(streak)}` : state,
    ...((isKept || hasStreak) && { badge }),
  };
}

export const DAILY_CARD: MenuCard = {
  status,
  name: 'Palabra del día',
  detail: 'La misma para todos',
  shape: CalendarDays,
  onClick: () => goTo(dailyRoute()),
};
