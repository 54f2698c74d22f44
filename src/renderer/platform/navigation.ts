import type { TemplateResult } from 'lit';
import type { AppEvent } from '../../bridge/channels';

/** A screen to go to. It is kept as it was left for as long as it is on the way back. */
export interface Route {
  /** Imports the module that defines its element, so that no screen loads before it is needed. */
  load: () => Promise<unknown>;
  content: TemplateResult;
  /** Tells the screens that the application menu opens, which are never stacked on themselves. */
  name?: string;
  /** A game chosen from it leads back to it, and not to the menu. */
  listsGames?: boolean;
  /** The name of the page on which the help opens from here. */
  help?: string;
}

/** The screens that the application menu opens, from anywhere. */
export type AppScreen = Extract<AppEvent, { type: 'show' }>['screen'];

let trail: Route[] = [];
let onChange: () => Promise<void> = () => Promise.resolve();
let turning = Promise.resolve();
let onShow: (screen: AppScreen) => void = () => undefined;

/** Null on the menu. */
export const currentRoute = (): Route | null => trail.at(-1) ?? null;

export function watchRoute(
  listener: () => Promise<void>,
  opener: (screen: AppScreen) => void,
): void {
  onChange = listener;
  onShow = opener;
}

function follow(next: Route[]): void {
  trail = next;
  turning = onChange();
}

/** Resolves once the screen last asked for has taken the place of the one before. */
export const pageTurned = (): Promise<void> => turning;

export const show = (screen: AppScreen): void => onShow(screen);
export const goTo = (route: Route): void => follow([...trail, route]);
export const goBack = (): void => follow(trail.slice(0, -1));
export const goToMenu = (): void => follow([]);

/** The way back from a game skips the screens that set it up, but not a list that it was chosen from. */
export function goToGame(route: Route): void {
  follow([...trail.filter(({ listsGames }) => listsGames).slice(0, 1), route]);
}
