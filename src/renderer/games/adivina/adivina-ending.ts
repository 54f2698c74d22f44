import { html, nothing } from 'lit';
import { GraduationCap, Swords } from 'lucide';
import type { AdivinaView } from '../../../core/games/adivina/types';
import type { Session } from '../../../core/play/session';
import { button } from '../../components/buttons';
import '../../components/copy-button';
import { revealedWord, type Ending } from '../../play/ending';
import { goTo, goToGame } from '../../platform/navigation';
import { settings } from '../../platform/settings';
import { startGame } from '../../play/start-game';
import { triesChart } from './daily/tries-chart';
import { flawlessMoments, recordMoment } from './moments';
import { challengeText, resultText } from './share';
import { isWordLength } from '../../../core/words/lexicon';
import { playerName } from '../../components/players/household';
import { analysisRoute, difficultyRoute } from './routes';
import { verdict } from './verdict';

/** `beatenMs` is the best time that this game has beaten. */
export function adivinaEnding(
  session: Session<AdivinaView>,
  beatenMs?: number | null,
): Ending | null {
  const { id, view } = session;
  const { ending, limit } = view;
  const length = isWordLength(view.length) ? view.length : 5;
  if (!ending) return null;
  return {
    ...verdict(session, ending),
    moments: [...flawlessMoments(view), ...(beatenMs ? [recordMoment(length, beatenMs)] : [])],
    body: ending.words.map(({ word, entry }) => revealedWord(word, entry)),
    dailyChart: (overview) => triesChart(overview, view),
    extras: html`
      ${button('Analizar partida', () => goTo(analysisRoute(id)), { shape: GraduationCap })}
      <copy-button
        label="Compartir"
        .text=${resultText(view, settings().colourBlind, playerName())}
      ></copy-button>
      ${
        ending.code
          ? html`<copy-button
              label="Retar"
              title="Copia un mensaje para que otra persona juegue esta palabra"
              confirmation="¡Reto copiado!"
              .shape=${Swords}
              .text=${challengeText(ending.code, length, limit)}
            ></copy-button>`
          : nothing
      }
    `,
    playAgain: () =>
      view.mode === 'random'
        ? startGame({ game: 'adivina', mode: 'random', length, limit })
        : goToGame(difficultyRoute(length)),
  };
}
