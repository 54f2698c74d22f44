import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Delete, Trophy } from 'lucide';
import { isFullGrid, wordAt } from '../../../core/games/cazaletras/grid';
import { gridsInMatch } from '../../../core/games/cazaletras/match';
import { placeOfLastWord } from '../../../core/games/cazaletras/records';
import type { Cazaletras, CazaletrasView } from '../../../core/games/cazaletras/types';
import { pointsFor } from '../../../core/games/cazaletras/values';
import { fold } from '../../../core/words/letters';
import { announce } from '../../app/announce';
import { button, icon, iconButton } from '../../components/buttons';
import { alertLine } from '../../components/fields';
import type { Typist } from '../../components/typist';
import { playSound } from '../../app/sound';
import { lastTurnText, lettersLeftText, nameInSeat, recordText } from './text';
import { counted, quoted, upper } from '../../text/format';
import { PRONOUN_RULE } from '../../text/unknown-word';
import { PlayScreen } from '../../play/play-screen';
import { letterGrid } from './letter-grid';
import { matchEnding, turnsTable } from './match-summary';
import { queryGame } from '../../play/ask-game';

@customElement('cazaletras-screen')
export class CazaletrasScreen extends PlayScreen<Cazaletras> {
  @state() private picked: number[] = [];
  @state() private recordNews: string | null = null;
  private readonly stats = queryGame(this, 'cazaletras', 'stats', () => null);

  protected override readonly givingUpText =
    'La partida terminará ahora, con los puntos que lleva cada jugador.';

  protected readonly inputLabel =
    'Forma una palabra y pulsa Intro. Escribe un signo de interrogación para oír las letras que quedan.';

  protected readonly typist: Typist = {
    type: (text) =>
      this.inMyTurn(() => {
        for (const letter of fold(text)) {
          const cell = [...this.view.grid].findIndex(
            (held, at) => held === letter && !this.picked.includes(at),
          );
          if (cell < 0) {
            this.refuse({ reason: 'letter-unavailable', letter });
            return;
          }
          this.pick([...this.picked, cell]);
        }
      }),
    edit: (edit) => {
      if (edit === 'clear') this.inMyTurn(() => this.pick([]));
      if (edit === 'erase' || edit === 'left')
        this.inMyTurn(() => this.pick(this.picked.slice(0, -1)));
    },
    explain: (text) => this.inMyTurn(() => this.warn(text)),
    submit: () =>
      this.inMyTurn(() => this.picked.length > 0 && this.act({ type: 'word', cells: this.picked })),
    recap: () => this.inMyTurn(() => announce(lettersLeftText(this.view))),
  };

  private get isPersonsTurn(): boolean {
    const { phase, setup, seat } = this.view;
    return this.isPlaying && phase === 'playing' && !setup.players[seat]?.level;
  }

  protected override get takesTyping(): boolean {
    return this.isPlaying && this.view.phase !== 'judging';
  }

  protected heading() {
    return html`Cazaletras
      <small>Cuadro ${this.view.gridsDealt} de ${gridsInMatch(this.view.setup)}</small>`;
  }

  protected renderGame() {
    const { view, recordNews } = this;
    if (this.session.over) return turnsTable(view);
    const isJudging = view.phase === 'judging';
    const picked = isJudging ? view.proposal : this.picked;
    const word = wordAt(view.grid, picked) ?? '';
    const onPick = (cell: number) =>
      this.inMyTurn(() => this.pick([...new Set([...this.picked, cell])]));
    return html`
      <ul class="scores" aria-label="Marcador">
        ${view.standings.map(({ seat, name, score }) => html`<li aria-current=${seat === view.seat}><span>${name}</span> <b>${score}</b></li>`)}
      </ul>
      <p class="news">
        ${lastTurnText(view)}
        ${recordNews ? html`<span class="record">${icon(Trophy)}${recordNews}</span>` : nothing}
      </p>
      ${letterGrid(view, { picked, onPick: this.isPersonsTurn ? onPick : null })}
      ${isJudging ? this.judgement(word) : this.tray(word)}
    `;
  }

  protected ending() {
    return matchEnding(this.view, this.recordNews);
  }

  protected onViewChange(before: CazaletrasView): number {
    const { view } = this;
    const hasTurnEnded = view.turns.length > before.turns.length;
    if (hasTurnEnded || this.session.paused || view.phase !== before.phase) this.picked = [];
    if (view.phase === 'judging') void this.updateComplete.then(() => this.focusOn('#judgement'));
    if (!hasTurnEnded) return 0;

    const records = this.stats.value?.records;
    const place = records ? placeOfLastWord(records, view) : null;
    this.recordNews = place ? recordText(place) : null;
    this.message = null;
    const next = this.session.over ? '' : `Turno de ${nameInSeat(view, view.seat)}.`;
    announce(`${lastTurnText(view)} ${this.recordNews ?? ''} ${next}`);
    playSound(place ? 'won' : 'scored');
    return 0;
  }

  private inMyTurn(input: () => unknown): void {
    const { length } = this.view.turns;
    // What was typed or clicked for one turn must not spill into the next player's.
    this.inOrder(() => this.isPersonsTurn && this.view.turns.length === length && input());
  }

  private pass({ detail }: MouseEvent): void {
    // A double click, or a second Enter on the button, would pass for the next player too.
    this.focusOn('letter-input');
    if (detail <= 1) this.inMyTurn(() => this.act({ type: 'pass' }));
  }

  private pick(cells: number[]): void {
    this.picked = cells;
    this.message = null;
    playSound('key');
  }

  private tray(word: string) {
    const name = nameInSeat(this.view, this.view.seat);
    const prompt = this.isPersonsTurn
      ? `Turno de ${name}: forma una palabra`
      : `${name} está pensando…`;
    const points = counted(pointsFor(word, isFullGrid(this.view.grid)), 'punto');
    return html`${alertLine(this.message)}
      <div class="tray">
        ${word ? html`<strong>${upper(word)}</strong><small>${points}</small>` : html`<span>${prompt}</span>`}
        ${iconButton(Delete, 'Borrar', () => this.typist.edit('erase'), word === '')}
      </div>
      <fieldset class="button-row" ?disabled=${!this.isPersonsTurn}>
        ${button('Enviar', () => this.typist.submit(), { look: 'primary' })}
        ${button('Paso', (event) => this.pass(event))}
      </fieldset>`;
  }

  private judgement(word: string) {
    const rule = (valid: boolean) => () => this.inOrder(() => this.act({ type: 'verdict', valid }));
    const byDictionary = this.view.setup.judge === 'dictionary';
    return html`<section class="judgement panel stack" aria-labelledby="judgement">
      <p id="judgement" tabindex="-1">
        ${byDictionary ? `${quoted(word)} no está en el diccionario. ¿Vale de todos modos?` : `¿Vale ${quoted(word)}?`}
        ${this.view.proposalHasPronoun ? html`<small>${PRONOUN_RULE}</small>` : nothing}
        <small>El reloj está parado mientras se decide.</small>
      </p>
      <div class="button-row">
        ${button('No, probar otra', rule(false), { look: byDictionary ? 'primary' : 'plain' })}
        ${button('Sí, vale', rule(true), { look: byDictionary ? 'plain' : 'primary' })}
      </div>
    </section>`;
  }
}
