import { NOT_NOW, type Refusal } from '../../core/play/decision';
import type { GameName, TypesOf } from '../../core/any-game/games';
import * as registry from '../games/registry';
import type { GameScreens } from './game-screens';

/** A game that core has and the renderer lacks does not compile. */
const BY_NAME: { [Name in GameName]: GameScreens<TypesOf<Name>> } = registry;

export const allScreens = (): GameScreens[] => Object.values(BY_NAME);

export const screensOf = ({ game }: { game: string }): GameScreens => BY_NAME[game as GameName];

export const helpPageOf = (view: { game: string }): string =>
  screensOf(view).helpFor?.(view) ?? screensOf(view).help[0].name;

/** Empty when there is nothing to tell, as for a key pressed just as a game ended. */
export const refusalText = (named: { game: string }, refusal: Refusal): string =>
  refusal.reason === NOT_NOW.reason ? '' : screensOf(named).refusalText(refusal);
