import { html } from 'lit';
import { CalendarDays, GraduationCap, House, Swords } from 'lucide';
import type { Adivina } from '../../../core/games/adivina/types';
import { WORD_LENGTHS } from '../../../core/words/lexicon';
import { isShared } from '../../app/household';
import { goTo } from '../../app/navigation';
import { iconButton, lengthCard } from '../../components/buttons';
import type { GameScreens } from '../../play/game-screens';
import type { MenuEntry } from '../../screens/menu/entry';
import { dailyStatus } from './daily-status';
import { refusalText } from './refusals';
import {
  analysisRoute,
  challengesRoute,
  COACH_HELP,
  dailyRoute,
  difficultyRoute,
  homeRoute,
} from './routes';
import { occasionName, pastResult, summary } from './text';

const DAILY: MenuEntry = {
  section: 'today',
  status: dailyStatus,
  name: 'Palabra del día',
  detail: 'La misma para todos',
  shape: CalendarDays,
  onClick: () => goTo(dailyRoute()),
};
const CHALLENGES: MenuEntry = {
  name: 'Retos',
  detail: 'Desafía a quien quieras',
  shape: Swords,
  onClick: () => goTo(challengesRoute()),
};
const AT_HOME: MenuEntry = {
  section: 'today',
  name: 'En casa',
  detail: 'Cómo van todos',
  shape: House,
  onClick: () => goTo(homeRoute()),
};

export const adivina: GameScreens<Adivina> = {
  name: 'Adivina',
  menu: {
    lead: () =>
      html`<div class="lengths">
        ${WORD_LENGTHS.map((length) => lengthCard(length, () => goTo(difficultyRoute(length))))}
      </div>`,
    cards: () => [DAILY, ...(isShared() ? [AT_HOME] : []), CHALLENGES],
  },
  play: {
    load: () => import('./adivina-screen'),
    screen: (session) => html`<adivina-screen .session=${session}></adivina-screen>`,
  },
  statistics: {
    load: () => import('./adivina-stats'),
    panel: html`<adivina-stats class="stack"></adivina-stats>`,
  },
  help: [
    { name: 'Adivina', load: async () => (await import('./help')).adivinaHelp },
    { name: COACH_HELP, load: async () => (await import('./help')).coachHelp },
  ],
  summary,
  secrets: ({ ending }) => ending?.words.map(({ word }) => word) ?? [],
  pastGame({ id, view }) {
    const title = view.ending?.words.map(({ word }) => word).join(', ') ?? '';
    return {
      title,
      result: pastResult(view),
      occasion: `${view.day ? 'Palabra del ' : ''}${occasionName(view, 'long')}`,
      tools: iconButton(GraduationCap, `Analizar partida: ${title}`, () => goTo(analysisRoute(id))),
    };
  },
  refusalText,
};
