import type { Duo } from '../../core/games/ahorcado/types';
import type { GameName } from '../../core/play/games';
import type { WordLength } from '../../core/words/lexicon';
import type { Session } from '../../core/play/session';

export type StatsTab = GameName | 'words' | 'history';
export type HelpTopic = GameName | 'coach';

/** A screen may write to its route what it wants to find there on the way back. */
export type Route =
  | { name: 'menu' | 'challenges' | 'settings' | 'about' | 'goodbye' }
  | { name: 'ahorcado' | 'ahorcado-solo' | 'cazaletras' }
  | { name: 'ahorcado-duo'; duo?: Duo }
  | { name: 'difficulty'; length: WordLength }
  | { name: 'daily'; length?: WordLength; month?: string }
  | { name: 'help'; topic?: HelpTopic }
  | { name: 'stats'; tab?: StatsTab }
  | { name: 'analysis'; id: string }
  | { name: 'play'; session: Session };

export type RouteTo<Name> = Extract<Route, { name: Name }>;

let trail: Route[] = [];
let onChange: () => void = () => undefined;

const MENU: Route = { name: 'menu' };

export const currentRoute = (): Route => trail.at(-1) ?? MENU;

export function watchRoute(listener: () => void): void {
  onChange = listener;
}

function follow(next: Route[]): void {
  trail = next;
  onChange();
}

export const goTo = (route: Route): void => follow([...trail, route]);
export const goBack = (): void => follow(trail.slice(0, -1));
export const goToMenu = (): void => follow([]);
export const leaveApp = (): void => goTo({ name: 'goodbye' });

/** The way back from a game skips the screens that set it up, but not a list that it was chosen from. */
export function goToGame(route: Route): void {
  const lists = trail.filter(({ name }) => name === 'daily' || name === 'stats');
  follow([...lists.slice(0, 1), route]);
}
