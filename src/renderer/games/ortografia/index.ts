import { html } from 'lit';
import { ChartNoAxesColumn, SpellCheck } from 'lucide';
import type { Ortografia, View } from '../../../core/games/ortografia/types';
import { button } from '../../components/buttons';
import { goTo } from '../../platform/navigation';
import { askGame } from '../../play/ask-game';
import type { GameScreens } from '../../play/game-screens';
import { startGame } from '../../play/start-game';
import { GROUP_NAMES } from '../../text/spelling';
import { choiceRoute, householdRoute, progressRoute } from './routes';
import { DICTATION, modeOf, NAME, placeOf, refusalText, scoreOf, subjectOf } from './text';

const onwardFrom = ({ practice, isDictated }: View) =>
  practice && {
    playAgain: () => startGame({ game: 'ortografia', source: practice, isDictated }),
    extras: button('Mis reglas', () => goTo(progressRoute()), { shape: ChartNoAxesColumn }),
  };

export const ortografia: GameScreens<Ortografia> = {
  name: NAME,
  menu: {
    cards: () => [
      {
        name: NAME,
        detail: 'Reglas y dictados',
        shape: SpellCheck,
        section: 'learning',
        onClick: () => goTo(choiceRoute()),
      },
    ],
  },
  play: {
    load: () => import('./ortografia-screen'),
    screen: (session) =>
      html`<ortografia-screen
        .session=${session}
        .onward=${onwardFrom(session.view)}
      ></ortografia-screen>`,
  },
  statistics: {
    load: () => import('./progress-screen'),
    panel: html`<spelling-progress class="stack"></spelling-progress>`,
  },
  help: [{ name: NAME, load: async () => (await import('./help')).spellingHelp }],
  lists: {
    name: NAME,
    dictation: DICTATION,
    report: { name: 'Quién las escribe bien', route: householdRoute },
  },
  listSupply: {
    name: 'De una regla',
    label: 'Regla de ortografía',
    async options() {
      const rules = await askGame('ortografia', 'rules', null);
      return rules.map(({ id, name, group }) => [id, `${GROUP_NAMES[group]}: ${name}`]);
    },
    async entries({ option: rule, level, count, without }) {
      const words = await askGame('ortografia', 'wordsOfRule', { rule, level });
      const fresh = words.filter(({ word }) => !without.includes(word));
      return fresh.slice(0, count).map(({ word, clue }) => ({ written: word, clue }));
    },
  },
  summary: (view) => `${modeOf(view)} · ${subjectOf(view)} · ${placeOf(view)}`,
  secrets: ({ results }) => results?.map(({ word }) => word) ?? [],
  pastGame: ({ view }) => ({
    title: subjectOf(view),
    result: `${scoreOf(view)} a la primera`,
    occasion: modeOf(view),
  }),
  refusalText,
};
