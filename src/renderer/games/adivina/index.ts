import { html } from 'lit';
import { GraduationCap, House, Swords } from 'lucide';
import type { Adivina } from '../../../core/games/adivina/types';
import { WORD_LENGTHS } from '../../../core/words/lexicon';
import { isShared } from '../../components/players/household';
import { goTo } from '../../platform/navigation';
import { iconButton, lengthCard } from '../../components/buttons';
import type { GameScreens } from '../../play/game-screens';
import type { MenuCard } from '../../components/menu-card';
import { turnText } from '../../text/lists';
import { DAILY_CARDS } from './daily/cards';
import { AS_TILES } from './lists/list-text';
import { refusalText } from './refusals';
import { analysisRoute, challengesRoute, COACH_HELP, difficultyRoute, atHomeRoute } from './routes';
import { occasionName, pastResult, summary } from './text';
import { VARIANT_TEXTS, variantHelp, variants } from './variants/offers';
import { isVariant, pastVariant, variantSummary } from './variants/text';

const CHALLENGES: MenuCard = {
  name: 'Retos',
  detail: 'Desafía a quien quieras',
  shape: Swords,
  onClick: () => goTo(challengesRoute()),
};
const AT_HOME: MenuCard = {
  section: 'today',
  name: 'En casa',
  detail: 'Cómo van todos',
  shape: House,
  onClick: () => goTo(atHomeRoute()),
};

export const adivina: GameScreens<Adivina> = {
  name: 'Adivina',
  menu: {
    lead: () =>
      html`<div class="lengths">
        ${WORD_LENGTHS.map((length) => lengthCard(length, () => goTo(difficultyRoute(length))))}
      </div>`,
    cards: () => [...(isShared() ? [AT_HOME] : []), CHALLENGES],
  },
  play: {
    load: () =>
      Promise.all([
        import('./adivina-screen'),
        import('./variants/adivina-variant-screen'),
        import('./lists/adivina-list-screen'),
      ]),
    screen(session) {
      if (session.view.list)
        return html`<adivina-list-screen .session=${session}></adivina-list-screen>`;
      return isVariant(session.view)
        ? html`<adivina-variant-screen .session=${session}></adivina-variant-screen>`
        : html`<adivina-screen .session=${session}></adivina-screen>`;
    },
  },
  daily: DAILY_CARDS,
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
