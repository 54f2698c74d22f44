import { html } from 'lit';
import { Brain } from 'lucide';
import type { Memoria } from '../../../core/games/memoria';
import type { GameScreens } from '../../play/game-screens';
import { startGame } from '../../play/start-game';

const name = 'Memoria';
// @ts-expect-error Delete this comment once the game is in the registries.
const start = () => startGame({ game: 'memoria', turns: [] });

export const memoria: GameScreens<Memoria> = {
  name,
  menu: { cards: () => [{ name, detail: '¿La conoces?', shape: Brain, onClick: start }] },
  play: {
    load: () => import('./memoria-screen'),
    screen: (session) =>
      html`<memoria-screen .session=${session} .playAgain=${start}></memoria-screen>`,
  },
  statistics: null,
  help: [{ name, load: () => Promise.resolve(() => html`<p>Di si conoces cada palabra.</p>`) }],
  lists: { name },
  summary: () => name,
  pastGame: ({ view }) => ({ title: name, result: `Conocidas: ${view.score}`, occasion: name }),
  refusalText: () => '',
};
