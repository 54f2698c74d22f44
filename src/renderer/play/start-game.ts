import type { AnyGame } from '../../core/play/games';
import { request } from '../app/bridge';
import { ask } from '../components/dialog';
import type { Message } from '../components/fields';
import { goToGame } from '../app/navigation';
import { describeSaved } from '../text/topics';
import { refusalText } from '../text/refusals';

let isStarting = false;

export async function openGame(id: string): Promise<void> {
  const session = await request('play:open', id);
  if (session) goToGame({ name: 'play', session });
}

async function start(game: AnyGame['request'], replace: boolean): Promise<Message | null> {
  const result = await request('play:start', { request: game, replace });
  if ('refusal' in result) return { text: refusalText(result.refusal) };
  if ('session' in result) {
    goToGame({ name: 'play', session: result.session });
    return null;
  }
  const choice = await ask({
    title: 'Tienes una partida a medias',
    text: `${describeSaved(result.occupiedBy.view)}. Si empiezas otra, contará como que te has rendido en esta.`,
    choices: { resume: 'Continuar', replace: 'Abandonarla y empezar otra', cancel: 'Cancelar' },
  });
  if (choice === 'resume') await openGame(result.occupiedBy.id);
  return choice === 'replace' ? start(game, true) : null;
}

/**
 * Starts a game and shows it, asking first if that would end another. A double click starts one.
 * Returns the reason if it is refused.
 */
export async function startGame(game: AnyGame['request']): Promise<Message | null> {
  if (isStarting) return null;
  isStarting = true;
  try {
    return await start(game, false);
  } finally {
    isStarting = false;
  }
}
