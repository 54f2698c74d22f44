import { ArrowDownAZ } from 'lucide';
import type { DailyCard } from '../../play/game-screens';
import { startGame } from '../../play/start-game';
import { counted } from '../../text/format';
import { NAME } from './text';

export const DAILY_RING = {
  puzzle: 'rueda',
  name: NAME,
  picture: ArrowDownAZ,
  invitation: 'Jugar la rueda de hoy',
  resultText: ({ score }) => counted(score, 'acierto'),
  start: (day) => startGame({ game: 'rueda', mode: 'daily', day }),
} satisfies DailyCard;
