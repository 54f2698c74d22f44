import { html } from 'lit';
import { CalendarDays, GraduationCap, House, Swords } from 'lucide';
import type { Adivina } from '../../../core/games/adivina/types';
import { WORD_LENGTHS } from '../../../core/words/lexicon';
import { isShared } from '../../app/household';
import { goTo } from '../../app/navigation';
import { iconButton, lengthCard } from '../../components/buttons';
import type { GameScreens } from '../../play/game-screens';
import type { MenuEntry } from '../../screens/menu/entry';
import { VARIANTS_ENTRY } from '../../screens/variants/routes';
import { turnText } from '../../text/lists';
import { dailyStatus } from './daily-status';
import { AS_TILES } from './list-text';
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
import { VARIANT_TEXTS, variantHelp, variants } from './variants/offers';
import { isVariant, pastVariant, variantSummary } from './variants/text';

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
    cards: () => [DAILY, ...(isShared() ? [AT_HOME] : []), VARIANTS_ENTRY, CHALLENGES],
  },
  play: {
    load: () =>
      Promise.all([
        import('./adivina-screen'),
        import('./variants/round-screen'),
        import('./list-turn-screen'),
      ]),
    screen(session) {
      if (session.view.list) return html`<list-turn-screen .session=${session}></list-turn-screen>`;
      return isVariant(session.view)
        ? html`<round-screen .session=${session}></round-screen>`
        : html`<adivina-screen .session=${session}></adivina-screen>`;
    },
  },
  variants,
  lists: AS_TILES,
  statistics: {
    load: () => import('./adivina-stats'),
    panel: html`<adivina-stats class="stack"></adivina-stats>`,
  },
  help: [
    { name: 'Adivina', load: async () => (await import('./help')).adivinaHelp },
    { name: COACH_HELP, load: async () => (await import('./coach/help')).coachHelp },
    ...variantHelp,
  ],
  helpFor: ({ variant }) => (variant ? VARIANT_TEXTS[variant].help : undefined),
  summary(view) {
    if (view.list) return turnText(view.list);
    return isVariant(view) ? variantSummary(view) : summary(view);
  },
  secrets: ({ ending }) => ending?.words.map(({ word }) => word) ?? [],
  pastGame({ id, view }) {
    if (isVariant(view)) return pastVariant(view);
    const title = view.ending?.words.map(({ word }) => word).join(', ') ?? '';
    if (view.list) return { title, result: pastResult(view), occasion: turnText(view.list) };
    return {
      title,
      result: pastResult(view),
      occasion: `${view.day ? 'Palabra del ' : ''}${occasionName(view, 'long')}`,
      tools: iconButton(GraduationCap, `Analizar partida: ${title}`, () => goTo(analysisRoute(id))),
    };
  },
  refusalText,
};
