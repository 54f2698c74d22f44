import { html, nothing } from 'lit';
import { Check, Flame } from 'lucide';
import { WORD_LENGTHS } from '../../../../core/words/lexicon';
import { icon } from '../../../components/buttons';
import { askGame } from '../../../play/ask-game';
import type { MenuStatus } from '../../../components/menu-card';
import { counted } from '../../../text/format';

/** What the menu says of today's words. */
export async function dailyStatus(): Promise<MenuStatus | null> {
  const { streaks, pending } = await askGame('adivina', 'today', null);
  const played = WORD_LENGTHS.length - pending.length;
  if (played === 0 && streaks.current === 0) return null;
  const state = played === 0 ? 'Te espera' : `Hoy, ${played} de ${WORD_LENGTHS.length}`;
  const hasStreak = streaks.current > 0;
  return {
    detail: hasStreak ? `${state} · racha de ${counted(streaks.current, 'día')}` : state,
    badge: html`${played > 0 ? icon(Check) : nothing}
    ${hasStreak ? html`${icon(Flame)}${streaks.current}` : nothing}`,
  };
}
