import { NOT_NOW, type Refusal } from '../../core/values/decision';
import type { GameName, TypesOf } from '../../core/any-game/games';
import type { GameScreens } from './game-screens';

/** A game that core has and the renderer lacks does not compile. */
type ScreensByName = { [Name in GameName]: GameScreens<TypesOf<Name>> };

let byName: ScreensByName;
let loadHost: () => Promise<unknown>;

/** The games are built on this folder, so it is handed them, and the import of their host. */
export function registerGames(registry: ScreensByName, host: typeof loadHost): void {
  [byName, loadHost] = [registry, host];
}

export const allScreens = (): GameScreens[] => Object.values(byName);

export const screensOf = ({ game }: { game: string }): GameScreens => byName[game as GameName];

export const loadPlayScreen = (named: { game: string }) =>
  Promise.all([screensOf(named).play.load(), loadHost()]);

export const helpPageOf = (view: { game: string }): string =>
  screensOf(view).helpFor?.(view) ?? screensOf(view).help[0].name;

/** Empty when there is nothing to tell, as for a key pressed just as a game ended. */
export const refusalText = (named: { game: string }, refusal: Refusal): string =>
  refusal.reason === NOT_NOW.reason ? '' : screensOf(named).refusalText(refusal);
