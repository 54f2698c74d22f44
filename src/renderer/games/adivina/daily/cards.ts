import { CaseSensitive } from 'lucide';
import { puzzleName } from '../../../../core/games/adivina/daily/puzzles';
import { WORD_LENGTHS } from '../../../../core/words/lexicon';
import type { DailyCard } from '../../../play/game-screens';
import { startGame } from '../../../play/start-game';
import { counted } from '../../../text/format';

const resultText: DailyCard['resultText'] = ({ state, score }) =>
  state === 'won' ? `Acertada en ${counted(score, 'intento')}` : 'No acertada';

export const TILDES_CARD = {
  puzzle: puzzleName('tildes'),
  name: 'Con tildes',
  picture: CaseSensitive,
  invitation: 'Jugar la de hoy con tildes',
  resultText,
  start: (day) => startGame({ game: 'adivina', mode: 'daily-tildes', day }),
} satisfies DailyCard;

export const DAILY_CARDS: DailyCard[] = [
  ...WORD_LENGTHS.map((length): DailyCard => ({
    puzzle: puzzleName(length),
    name: `${length} letras`,
    picture: length,
    invitation: `Jugar la de hoy de ${length} letras`,
    resultText,
    start: (day) => startGame({ game: 'adivina', mode: 'daily', length, day }),
  })),
  TILDES_CARD,
];
