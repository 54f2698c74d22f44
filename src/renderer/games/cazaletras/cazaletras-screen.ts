import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Delete } from 'lucide';
import { isFullGrid, wordAt } from '../../../core/games/cazaletras/grid';
import { gridsInMatch } from '../../../core/games/cazaletras/match';
import type { NewRecord } from '../../../core/games/cazaletras/record-words';
import type { Cazaletras, CazaletrasView } from '../../../core/games/cazaletras/types';
import { pointsFor } from '../../../core/games/cazaletras/values';
import { fold } from '../../../core/words/letters';
import { announce } from '../../platform/announce';
import { playSound } from '../../platform/sound';
import { button, iconButton } from '../../components/buttons';
import { alertLine } from '../../components/forms/fields';
import { askGame } from '../../play/ask-game';
import { PlayScreen } from '../../play/play-screen';
import { upper } from '../../text/format';
import { BuiltWord } from './built-word';
import { judgement } from './judgement';
import { letterGrid } from './letter-grid';
import { matchEnding, turnsTable } from './match-summary';
import { lettersLeftText, nameInSeat, pointsText, promptText, recordText, turnText } from './text';
import { scoreboard, turnLog } from './turn-log';

@customElement('cazaletras-screen')
export class CazaletrasScreen extends PlayScreen<Cazaletras> {
  @state() private records: NewRecord[] = [];

  protected override givingUpText(): string {
    return 'La partida terminará ahora, con los puntos que lleva cada jugador.';
  }

  protected override readonly inputLabel =
    'Forma una palabra y pulsa Intro. Escribe un signo de interrogación para oír las letras que quedan.';

  protected readonly typist = new BuiltWord({
    grid: () => this.view.grid,
    take: (input) => this.inMyTurn(input),
    submit: (cells) => this.act({ type: 'word', cells }),
    show: (keepsWarning) => {
      if (!keepsWarning) this.message = null;
      this.requestUpdate();
    },
    warn: (text) => this.warn(text),
    recap: () => announce(lettersLeftText(this.view)),
    situation: () => this.turnOpening(),
  });

  private get isPersonsTurn(): boolean {
    const { phase, setup, seat } = this.view;
    return this.isPlaying && phase === 'playing' && !setup.players[seat]?.level;
  }

  private get latestRecord(): NewRecord | undefined {
    const last = this.view.turns.at(-1);
    return this.records.find(({ word }) => fold(word) === fold(last?.word ?? ''));
  }

  protected override get turn(): string {
    return `${this.view.turns.length} ${this.view.phase}`;
  }

  protected override get takesTyping(): boolean {
    return this.isPlaying && this.view.phase !== 'judging';
  }

  protected override firstUpdated(): void {
    void this.askForRecords();
    if (this.view.phase === 'judging') this.focusOn('#judgement');
  }

  protected heading() {
    return html`Cazaletras
      <small>Cuadro ${this.view.gridsDealt} de ${gridsInMatch(this.view.setup)}</small>`;
  }

  protected renderGame() {
    const { view, typist } = this;
    if (this.session.over) return turnsTable(view);
    const isJudging = view.phase === 'judging';
    const picked = isJudging ? view.proposal : typist.cells;
    const onPick = this.isPersonsTurn ? (cell: number) => typist.pick(cell) : null;
    const rule = (valid: boolean) => this.inTurn(() => this.act({ type: 'verdict', valid }));
    return html`
      ${scoreboard(view)} ${turnLog(view, this.latestRecord)}
      ${letterGrid(view, { picked, onPick })}
      <div class="move">${isJudging ? judgement(view, rule) : this.tray()}</div>
    `;
  }

  protected ending() {
    return matchEnding(this.view, this.records);
  }

  protected onViewChange(before: CazaletrasView): number {
    const { view } = this;
    const played = view.turns[before.turns.length];
    const hasMovedOn = played !== undefined || view.phase !== before.phase;
    if (hasMovedOn) this.typist.clear();
    if (view.phase === 'judging') void this.updateComplete.then(() => this.focusOn('#judgement'));
    if (!hasMovedOn) return 0;

    this.message = null;
    // After a judgement the letter input is new, and says whose turn it is itself.
    const opening = this.takesTyping && before.phase !== 'judging' ? this.turnOpening() : '';
    // As one line: Orca may read two in either order.
    const news = `${played ? turnText(view, played) : ''} ${opening}`.trim();
    if (news) announce(news);
    if (played) {
      playSound(played.word ? 'scored' : 'refused');
      void this.celebrateRecord();
    }
    return 0;
  }

  private turnOpening(): string {
    const { view } = this;
    if (!this.isPersonsTurn) return promptText(view);
    return `Turno de ${nameInSeat(view, view.seat)}. ${lettersLeftText(view)}`;
  }

  private async askForRecords(): Promise<void> {
    this.records = await askGame('cazaletras', 'newRecords', this.session.id);
  }

  private async celebrateRecord(): Promise<void> {
    await this.askForRecords();
    if (!this.latestRecord) return;
    announce(recordText(this.latestRecord));
    playSound('won');
  }

  private inMyTurn(input: () => unknown): void {
    this.inTurn(() => {
      if (!this.isPersonsTurn) this.message ??= { text: 'Espera a tu turno.' };
      return this.isPersonsTurn && input();
    });
  }

  private pass(): void {
    const { turn } = this;
    // Or a second Enter on the button would pass for the next player too.
    this.focusOn('letter-input');
    this.inMyTurn(() => turn === this.turn && this.act({ type: 'pass' }));
  }

  private tray() {
    const { view, typist } = this;
    const word = wordAt(view.grid, typist.cells) ?? '';
    const points = pointsText(pointsFor(word, isFullGrid(view.grid)));
    return html`${alertLine(this.message)}
      <div class="tray">
        ${word ? html`<strong>${upper(word)}</strong><small>${points}</small>` : html`<span>${promptText(view)}</span>`}
        ${iconButton(Delete, 'Borrar', () => typist.edit('erase'), word === '')}
      </div>
      <fieldset class="button-row" ?disabled=${!this.isPersonsTurn}>
        ${button('Enviar', () => typist.submit(), { look: 'primary' })}
        ${button('Paso', () => this.pass())}
      </fieldset>`;
  }
}
