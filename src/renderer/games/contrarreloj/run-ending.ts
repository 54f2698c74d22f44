import { html, nothing } from 'lit';
import { Trophy } from 'lucide';
import type { RunView } from '../../../core/games/contrarreloj/types';
import { icon } from '../../components/buttons';
import '../../components/copy-button';
import type { Ending } from '../../play/ending';
import { wordList } from '../../play/word-list';
import { startGame } from '../../play/start-game';
import { counted } from '../../text/format';
import { resultText, scoreText, sharedText } from './text';

/** `toBeat` is undefined until main has said. */
export function runEnding(view: RunView, toBeat: number | undefined): Ending | null {
  const { outcome, solved, words, length, limit } = view;
  if (!outcome) return null;
  const isRecord = toBeat !== undefined && solved > toBeat;
  const former =
    toBeat && `${isRecord ? 'El anterior' : 'El récord'} era de ${counted(toBeat, 'palabra')}.`;
  return {
    title: outcome === 'out-of-time' ? 'Se acabó el tiempo' : 'Has perdido',
    summary: `${outcome === 'gave-up' ? 'Te has rendido · ' : ''}${scoreText(solved)}`,
    won: isRecord && outcome === 'out-of-time',
    body: html`${
      isRecord || former
        ? html`<p class="run-record">
            ${icon(Trophy)}
            <span>${isRecord ? html`<b>¡Nuevo récord!</b>` : nothing} ${former || nothing}</span>
          </p>`
        : nothing
    }
    ${wordList(words.map((word) => ({ ...word, isFound: word.result === 'won', note: resultText(word) })))}`,
    extras: html`<copy-button label="Compartir" .text=${sharedText(view)}></copy-button>`,
    playAgain: () => startGame({ game: 'contrarreloj', length, limit }),
  };
}
