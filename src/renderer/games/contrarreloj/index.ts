import { html } from 'lit';
import type { Contrarreloj } from '../../../core/games/contrarreloj/types';
import type { GameScreens } from '../../play/game-screens';
import { guessRefusalText } from '../../text/tiles';
import { kindText, NAME, scoreText } from './text';

export const contrarreloj: GameScreens<Contrarreloj> = {
  name: NAME,
  menu: { cards: () => [] },
  variants: [
    {
      name: NAME,
      detail: 'Una palabra tras otra: todas las que puedas en tres o cinco minutos.',
      help: NAME,
      load: async () => (await import('./parts')).parts,
    },
  ],
  play: {
    load: () => import('./run-screen'),
    screen: (session) => html`<run-screen .session=${session}></run-screen>`,
  },
  statistics: null,
  help: [{ name: NAME, load: async () => (await import('./help')).runHelp }],
  summary: ({ solved }) => `${NAME} · ${scoreText(solved)}`,
  secrets: ({ words }) => words.slice(-1).map(({ word }) => word),
  pastGame: ({ view }) => ({
    title: NAME,
    result: scoreText(view.solved),
    occasion: kindText(view),
  }),
  refusalText: guessRefusalText,
};
