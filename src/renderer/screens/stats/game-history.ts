import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Grid3x3 } from 'lucide';
import type { HistoryLine } from '../../../core/play/session';
import { query } from '../../platform/query';
import { button, iconButton } from '../../components/buttons';
import { LightElement } from '../../components/light-element';
import { screensOf } from '../../play/games';
import { openGame } from '../../play/start-game';
import { formatDay } from '../../text/format';

const PAGE = 30;

/** It cannot be opened: its board is the one that counts. */
function setAsideLine(game: HistoryLine): TemplateResult {
  const screens = screensOf(game.view);
  const { title, result } = game.over
    ? screens.pastGame(game)
    : { title: screens.summary(game.view), result: 'a medias' };
  return html`<li>
    <div class="entry">
      <p><dfn>${title}</dfn> <i>${result}</i></p>
      <small>Se jugó en dos equipos y cuenta la otra · ${formatDay(game.startedOn, 'short')}</small>
    </div>
  </li>`;
}

function gameLine(game: HistoryLine): TemplateResult {
  if (game.isSetAside) return setAsideLine(game);
  const { title, result, occasion, tools } = screensOf(game.view).pastGame(game);
  return html`<li>
    <div class="entry">
      <p><dfn>${title}</dfn> <i>${result}</i></p>
      <small>${occasion} · ${formatDay(game.startedOn, 'short')}</small>
    </div>
    ${tools} ${iconButton(Grid3x3, `Ver el tablero de ${title}`, () => openGame(game.id))}
  </li>`;
}

@customElement('game-history')
export class GameHistory extends LightElement {
  @state() private shown = PAGE;
  private readonly history = query(this, 'play:history', () => this.shown);

  override render() {
    if (!this.history.value) return nothing;
    const { games, total } = this.history.value;
    if (total === 0)
      return html`<p class="empty">Aquí aparecerán tus partidas, listas para analizarlas.</p>`;
    return html`<ul class="lines">
        ${games.map(gameLine)}
      </ul>
      ${total > this.shown ? button('Ver más', () => (this.shown += PAGE)) : nothing}`;
  }
}
