import type { RunView, RunWord } from '../../../core/games/contrarreloj/types';
import { counted, upper } from '../../text/format';
import { choiceMarks } from '../../text/word-choice';

export const NAME = 'Contrarreloj';

export const minutesText = (seconds: number): string => counted(seconds / 60, 'minuto');

export const kindText = ({ length, limit, level, hard }: RunView): string =>
  [
    `${length} letras`,
    minutesText(limit),
    ...choiceMarks({ level, topic: null }),
    ...(hard ? ['difícil'] : []),
  ].join(' · ');

export const scoreText = (solved: number): string =>
  counted(solved, 'palabra acertada', 'palabras acertadas');

export function resultText({ result, rows }: RunWord): string {
  switch (result) {
    case 'won':
      return `Acertada en ${counted(rows.length, 'intento')}`;
    case 'out-of-tries':
      return 'Intentos agotados';
    case 'skipped':
      return 'Saltada';
    case 'unfinished':
      return 'Sin terminar';
  }
}

export const closedText = (word: RunWord): string =>
  `${resultText(word)}: ${word.result === 'won' ? '' : 'era '}${upper(word.word)}.`;

const SIGNS: Record<RunWord['result'], string> = {
  won: '✅',
  'out-of-tries': '❌',
  skipped: '⏩',
  unfinished: '⌛',
};

export const sharedText = (view: RunView): string =>
  [
    `Adivina la Palabra · ${NAME} · ${kindText(view)}`,
    scoreText(view.solved),
    view.words.map(({ result }) => SIGNS[result]).join(''),
  ].join('\n');
