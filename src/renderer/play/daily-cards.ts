import { isFinished, type DailyResult } from '../../core/play/daily';
import type { Day } from '../../core/values/calendar';
import type { Message } from '../components/forms/fields';
import { request } from '../platform/bridge';
import type { DailyCard } from './game-screens';
import { allScreens } from './games';
import { openGame } from './start-game';

/** The game that leads the menu leads here too. */
export const dailyCards = (): DailyCard[] =>
  allScreens()
    .sort((one, other) => Number(!one.menu.lead) - Number(!other.menu.lead))
    .flatMap(({ daily }) => daily ?? []);

export function resultText(card: DailyCard, result: DailyResult | undefined): string {
  if (!result) return 'Sin jugar';
  if (result.state === 'begun') return 'A medias';
  const text = card.resultText(result);
  return result.onTime ? text : `${text}, fuera de su día`;
}

/** It asks afresh which day is today: midnight may have passed since the screen was drawn. */
export async function playDaily(card: DailyCard, chosen?: Day): Promise<Message | null> {
  const { results, today } = await request('play:daily', null);
  const day = chosen ?? today;
  const result = results[card.puzzle]?.[day];
  if (!result || !isFinished(result)) return card.start(day);
  await openGame(result.id);
  return null;
}
