import type { GameName, TypesOf } from '../../core/any-game/games';
import type { GameSummary, Session } from '../../core/play/session';
import { request } from '../platform/bridge';
import { goToGame, pageTurned } from '../platform/navigation';
import { ask } from '../components/dialog';
import type { Message } from '../components/forms/fields';
import { helpPageOf, loadPlayScreen, refusalText, screensOf } from './games';
import { standingText } from './standing';

type GameRequest = { [Name in GameName]: TypesOf<Name>['request'] }[GameName];

let isStarting = false;

export function showGame(session: Session): void {
  const { view } = session;
  const content = screensOf(view).play.screen(session);
  goToGame({ load: () => loadPlayScreen(view), content, help: helpPageOf(view) });
}

export async function openGame(id: string): Promise<void> {
  const session = await request('play:open', id);
  if (session) showGame(session);
}

/** Resolves with the id of the game to resume, or with `replace`. An import can leave several. */
function askAbout(games: GameSummary[]): Promise<string> {
  const lines = games.map((game) => [game.id, standingText(game)] as const);
  const [only, another] = lines;
  if (only && !another) {
    return ask({
      title: 'Tienes una partida a medias',
      text: `${only[1]}. Si empiezas otra, contará como que te has rendido en esta.`,
      choices: { [only[0]]: 'Continuar', replace: 'Abandonarla y empezar otra', '': 'Cancelar' },
    });
  }
  return ask({
    title: 'Tienes varias partidas a medias',
    text: 'Si empiezas otra, contará como que te has rendido en todas estas.',
    choices: {
      ...Object.fromEntries(lines.map(([id, line]) => [id, `Continuar: ${line}`])),
      replace: 'Abandonarlas y empezar otra',
      '': 'Cancelar',
    },
  });
}

async function start(game: GameRequest, replace: boolean): Promise<Message | null> {
  const [result] = await Promise.all([
    request('play:start', { request: game, replace }),
    loadPlayScreen(game),
  ]);
  if ('refusal' in result) return { text: refusalText(game, result.refusal) };
  if ('session' in result) {
    showGame(result.session);
    return null;
  }
  const choice = await askAbout(result.occupiedBy);
  if (choice === 'replace') return start(game, true);
  if (choice) await openGame(choice);
  return null;
}

/**
 * Starts a game and shows it, asking first if that would end another. A double click starts one.
 * Returns the reason if it is refused.
 */
export async function startGame(game: GameRequest): Promise<Message | null> {
  if (isStarting) return null;
  isStarting = true;
  try {
    const refusal = await start(game, false);
    // Until the board is up, the screen that asked still takes keys, and could ask again.
    await pageTurned();
    return refusal;
  } finally {
    isStarting = false;
  }
}
