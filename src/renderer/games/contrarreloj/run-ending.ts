import { html } from 'lit';
import { Trophy } from 'lucide';
import type { RunView } from '../../../core/games/contrarreloj/types';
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
  const gaveUp = outcome === 'gave-up';
  const record = { shape: Trophy, title: '¡Nuevo récord!', text: former || 'Es tu primera marca.' };
  return {
    title: gaveUp ? (isRecord ? '¡Tu mejor partida!' : 'Has perdido') : 'Se acabó el tiempo',
    summary: `${gaveUp && !isRecord ? 'Te has rendido · ' : ''}${scoreText(solved)}`,
    won: isRecord,
    ...(isRecord ? { moments: [record] } : { praise: former || '' }),
    body: wordList(
      words.map((word) => ({ ...word, isFound: word.result === 'won', note: resultText(word) })),
    ),
    extras: html`<copy-button label="Compartir" .text=${sharedText(view)}></copy-button>`,
    playAgain: () => startGame({ game: 'contrarreloj', length, limit }),
  };
}
