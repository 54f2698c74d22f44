import { html, nothing, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import { Flag, House } from 'lucide';
import * as v from 'valibot';
import { turnView, type ListTurn } from '../../core/lists/list-turn';
import type { GameTypes, Timed } from '../../core/play/record';
import type { Rules, ShownWord } from '../../core/play/rules';
import { handOver } from '../platform/late-input';
import { button, iconButton } from '../components/buttons';
import { ask } from '../components/dialog';
import { endingPanel } from './ending-panel';
import { alertLine, type Message } from '../components/forms/fields';
import '../components/typing/letter-input';
import { LightElement } from '../components/light-element';
import { revealedEntry, turnHeading } from '../components/list-results';
import type { Typist } from '../components/typing/typist';
import { onwardText } from '../text/lists';

const SUMMARIES = {
  found: 'Acertada',
  helped: 'Acertada con pista',
  missed: 'Podrás repetirla al final',
};

export interface TurnOwner {
  onMoves(moves: unknown[]): void;
  onDone(result: ShownWord['result']): void;
  onLeave(): void;
}

/** One entry, played in the page: what `PlayScreen` and the play service are to the app. */
export abstract class TurnScreen<T extends GameTypes = GameTypes> extends LightElement {
  @state() protected state!: T['state'];
  @state() protected message: Message | null = null;
  @state() private isEndingShown = false;
  protected turn!: ListTurn;
  private game!: PageGame<T>;
  private owner!: TurnOwner;
  private readonly moves: unknown[] = [];

  protected abstract readonly typist: Typist;
  protected abstract readonly inputLabel: string;
  /** What stays in view at the end, and what goes. */
  protected abstract parts(isEndingShown: boolean): {
    above?: unknown;
    stage: unknown;
    below?: unknown;
    keyboard: unknown;
  };
  /** Returns how long its animation should keep the ending waiting. */
  protected abstract onChange(before: T['state']): number;

  protected get isOver(): boolean {
    return this.game.rules.status(this.state).over;
  }

  /** Call it before the screen joins the page. */
  open(game: PageGame<T>, turn: ListTurn, moves: readonly unknown[], owner: TurnOwner): this {
    [this.game, this.turn, this.owner] = [game, turn, owner];
    this.state = game.rules.start(game.setUp(turn));
    for (const move of moves) this.apply(move);
    this.isEndingShown = this.isOver;
    this.classList.add('screen', 'play');
    return this;
  }

  override render() {
    const { above, stage, below, keyboard } = this.parts(this.isEndingShown);
    return html`<header class="top-bar">
        ${iconButton(House, 'Inicio', () => this.owner.onLeave())}
        <h1 tabindex="-1">${turnHeading(turnView(this.turn, false))}</h1>
        ${this.isOver ? nothing : iconButton(Flag, 'Rendirse', () => this.giveUp())}
      </header>
      ${this.isOver ? nothing : html`<letter-input .typist=${this.typist} label=${this.inputLabel}></letter-input>`}
      ${this.isEndingShown ? nothing : above} ${stage}
      ${this.isEndingShown ? this.ending() : [below, alertLine(this.message), keyboard]}`;
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('isEndingShown') || !this.isEndingShown) return;
    this.focusOn('#ending-title');
    handOver(this);
  }

  protected take(input: () => unknown): void {
    if (!this.isOver) input();
  }

  protected play(move: T['move'] | { type: 'giveUp' }): void {
    const before = this.state;
    this.apply({ ...move, at: 0 });
    this.message = null;
    this.owner.onMoves([...this.moves]);
    const animationMs = this.onChange(before);
    if (this.isOver) this.later(animationMs, () => (this.isEndingShown = true));
  }

  private apply(move: unknown): void {
    const next =
      v.is(this.game.moveSchema, move) &&
      this.game.rules.apply(this.state, v.parse(this.game.moveSchema, move));
    if (!next) return;
    this.state = next;
    this.moves.push(move);
  }

  private ending() {
    const result = this.game.rules.wordsShown(this.state)[0]?.result ?? 'missed';
    const won = result !== 'missed';
    return endingPanel(
      {
        won,
        title: won ? '¡Has ganado!' : 'Has perdido',
        summary: SUMMARIES[result],
        body: revealedEntry(this.turn),
      },
      button(onwardText(this.turn), () => this.owner.onDone(result), { look: 'primary' }),
    );
  }

  private async giveUp(): Promise<void> {
    const choice = await ask({
      title: '¿Quieres rendirte?',
      text: 'Verás la palabra y contará como fallada.',
      choices: { no: 'Seguir jugando', yes: 'Sí, me rindo' },
    });
    if (choice === 'yes') this.take(() => this.play({ type: 'giveUp' }));
  }
}

/** All that the shared page knows of a game. */
export interface PageGame<T extends GameTypes = GameTypes> {
  name: string;
  /** The entries that it takes, if not all. */
  takesText?: string;
  takes(word: string): boolean;
  setUp(turn: ListTurn): T['setup'];
  rules: Pick<Rules<T>, 'start' | 'apply' | 'status' | 'wordsShown'>;
  moveSchema: v.GenericSchema<unknown, Timed<T['move']>>;
  newScreen(): TurnScreen<T>;
}
