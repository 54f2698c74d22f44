import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ClipboardList, Pencil, Play, Printer, Share2, Trash2, Users } from 'lucide';
import type { ListOverview } from '../../../core/lists/overview';
import type { RoundOptions } from '../../../core/lists/list-round';
import { request } from '../../platform/bridge';
import { goBack, goTo } from '../../platform/navigation';
import { query } from '../../platform/query';
import { button, card } from '../../components/buttons';
import { ask } from '../../components/dialog';
import { alertLine, form, segmented, type Message } from '../../components/forms/fields';
import { Screen, topBar } from '../../components/screen';
import { screensOf } from '../../play/games';
import { counted } from '../../text/format';
import { placeText, skippedText } from '../../text/lists';
import { reviewRoute } from '../learning/routes';
import { sittingCard } from '../learning/sitting-card';
import { beginRound, isUnderWay } from './begin-round';
import { printRoute } from '../paper/routes';
import './lists.css';
import { editorRoute, playOn, summaryRoute } from './routes';
import { GONE, IPHONE_TEXT, lastScoreText, listRefusalText } from './text';

/** Chosen like a game, though it keeps no round. */
const REVIEW = '';

const ORDERS = [
  [false, 'En orden'],
  [true, 'Al azar'],
] as const;
const CLUES = [
  [true, 'A la vista'],
  [false, 'Si se pide'],
] as const;

function waysToPlay(game: string) {
  const { name = '', dictation } = screensOf({ game }).lists ?? {};
  const dictated = dictation ? [{ game, isDictated: true, name: dictation }] : [];
  return [{ game, isDictated: false, name }, ...dictated];
}

const reportsOn = ({ id, playable }: ListOverview) =>
  Object.keys(playable).map((game) => {
    const report = screensOf({ game }).lists?.report;
    return report && button(report.name, () => goTo(report.route(id)), { shape: Users });
  });

/** Shows none of the list's words: it may be on a projector. */
@customElement('list-screen')
export class ListScreen extends Screen {
  @property({ attribute: false }) listId = '';
  @state() private chosen: Partial<RoundOptions> = {};
  @state() private message: Message | null = null;
  private readonly list = query(this, 'lists:overview', () => this.listId);
  private readonly sittings = query(this, 'review:under-way', () => null);

  override render() {
    const list = this.list.value;
    if (!list)
      return html`${topBar('Lista')} ${list === null ? html`<p class="empty">${GONE}</p>` : nothing}`;
    return html`${topBar(html`<bdi>${list.name}</bdi> <small>${counted(list.size, 'palabra')}</small>`)}
      <div class="columns">
        <div class="stack">
          ${this.openReview(list)} ${this.latestRound(list)} ${this.newRound(list)}
        </div>
        <div class="stack">
          <section class="panel stack">
            <h2>Para casa</h2>
            <p class="muted">
              Un solo archivo que se juega en el navegador, sin conexión y sin instalar nada. Al
              terminar, cada alumno copia su resultado.
            </p>
            <p class="fine-print">${IPHONE_TEXT}</p>
            <div class="button-row">
              ${button('Compartir', () => this.share(list), { shape: Share2 })}
              ${button('Imprimir', () => goTo(printRoute(list.id)), { shape: Printer })}
            </div>
            ${alertLine(this.message)}
          </section>
          ${reportsOn(list)}
          <div class="button-row">
            ${button('Editar', () => goTo(editorRoute(list.id)), { look: 'quiet', shape: Pencil })}
            ${button('Eliminar', () => this.erase(list), { look: 'quiet', shape: Trash2 })}
          </div>
        </div>
      </div>`;
  }

  protected override updated(): void {
    if (document.activeElement === document.body) this.focusOn('h1');
  }

  private optionsFor({ playable, round }: ListOverview): RoundOptions {
    const games = Object.keys(playable);
    const first = games.find((game) => playable[game]) ?? REVIEW;
    const { game = first, isShuffled = false, isClueShown = true } = { ...round, ...this.chosen };
    const { isDictated = false } = { ...round, ...this.chosen };
    return { game, isShuffled, isClueShown, ...(isDictated && { isDictated }) };
  }

  private openReview({ id }: ListOverview) {
    const open = this.sittings.value?.find(({ source }) => 'id' in source && source.id === id);
    return open ? sittingCard(open, 'primary') : nothing;
  }

  private latestRound({ id, round }: ListOverview) {
    if (!round) return nothing;
    const { played, number, total, score, isRepetition } = round;
    const place = number ? placeText({ number, total }) : 'a medias';
    const onward = card({
      name: 'Continuar',
      detail: `${isRepetition ? 'Las falladas' : (screensOf(round).lists?.[round.isDictated ? 'dictation' : 'name'] ?? '')} · ${place}`,
      shape: Play,
      look: 'primary',
      onClick: () => playOn(id),
    });
    const summary = card({
      name: 'Ver el resumen',
      detail: `Última ronda: ${lastScoreText(round)}`,
      shape: ClipboardList,
      onClick: () => goTo(summaryRoute(id)),
    });
    const hasScore = score.total > 0 && (isRepetition || played === total);
    return [played < total ? onward : nothing, hasScore ? summary : nothing];
  }

  private newRound(list: ListOverview) {
    const { game, isShuffled, isClueShown, isDictated } = this.optionsFor(list);
    const choose = (chosen: Partial<RoundOptions>) => (this.chosen = { ...this.chosen, ...chosen });
    const ways = [
      ...Object.keys(list.playable).flatMap(waysToPlay),
      { game: REVIEW, isDictated: false, name: 'Repasar' },
    ];
    const way = ways.find((way) => way.game === game && way.isDictated === Boolean(isDictated));
    const taken = list.playable[game] ?? list.size;
    const limit =
      game === REVIEW ? '' : skippedText(screensOf({ game }).lists?.takes, taken, list.size);
    const fields = html`<h2>${list.round ? 'Otra ronda' : 'Jugar'}</h2>
      ${segmented({ label: 'Juego', options: ways.map((option) => [option, option.name] as const), value: way, onChange: (chosen) => choose({ game: chosen?.game ?? game, isDictated: chosen?.isDictated ?? false }) })}
      ${limit ? html`<p class="fine-print" role="status">${limit}</p>` : nothing}
      <div class="pair">
        ${segmented<boolean>({ label: 'Orden', options: ORDERS, value: isShuffled, onChange: (value) => choose({ isShuffled: value }) })}
        ${game === REVIEW ? nothing : segmented<boolean>({ label: 'Pista', options: CLUES, value: isClueShown, onChange: (value) => choose({ isClueShown: value }) })}
      </div>
      ${taken > 0 ? html`<button type="submit" class="button ${isUnderWay(list) ? 'plain' : 'primary'}">Empezar</button>` : nothing}`;
    return html`<section class="panel">
      ${form(() => taken > 0 && this.begin(list), fields)}
    </section>`;
  }

  private async begin(list: ListOverview): Promise<void> {
    const options = this.optionsFor(list);
    if (options.game === REVIEW) {
      goTo(reviewRoute({ type: 'list', id: list.id, isShuffled: options.isShuffled }));
    } else await beginRound(list, options);
  }

  private async share(list: ListOverview): Promise<void> {
    const reply = await request('lists:share', { id: list.id, options: this.optionsFor(list) });
    if (!reply) return;
    this.message =
      'refusal' in reply
        ? { text: listRefusalText(reply.refusal) }
        : {
            text: `Se ha guardado «${reply.accepted}». Envíalo por correo o súbelo al aula virtual.`,
            isGood: true,
          };
  }

  private async erase({ id, name }: ListOverview): Promise<void> {
    const choice = await ask({
      title: `¿Eliminar «${name}»?`,
      text: 'Desaparecerá para todos los jugadores. Las partidas ya jugadas se conservan.',
      choices: { '': 'Cancelar', erase: 'Eliminar la lista' },
    });
    if (!choice) return;
    await request('lists:delete', id);
    goBack();
  }
}
