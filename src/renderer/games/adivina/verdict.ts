import type { AdivinaEnding, AdivinaView } from '../../../core/games/adivina/types';
import type { Session } from '../../../core/play/session';
import { counted, formatDuration } from '../../text/format';
import { praiseFor } from '../../text/praise';

function headline({ view, clock }: Session<AdivinaView>, { outcome }: AdivinaEnding) {
  const tries = counted(view.guesses.length, 'intento');
  switch (outcome) {
    case 'won':
      return { title: '¡Has ganado!', summary: `${tries} · ${formatDuration(clock.elapsedMs)}` };
    case 'out-of-tries':
      return { title: 'Has perdido', summary: 'Te has quedado sin intentos' };
    case 'gave-up':
      return { title: 'Has perdido', summary: 'Te has rendido' };
    case 'out-of-time':
      return { title: 'Se acabó el tiempo', summary: tries };
  }
}

/** The head of a puzzle's ending. */
export function verdict(session: Session<AdivinaView>, ending: AdivinaEnding) {
  const { title, summary } = headline(session, ending);
  const { hints, guesses, tries, boards } = session.view;
  const won = ending.outcome === 'won';
  // Each board takes a try of its own.
  const praise = praiseFor(guesses.length - boards.length, tries - boards.length, session.id);
  return {
    title,
    summary: hints.length > 0 ? `${summary} · con ${counted(hints.length, 'pista')}` : summary,
    won,
    ...(won && { praise }),
  };
}
