import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Flag, Pause } from 'lucide';
import type { Session } from '../../core/play/session';
import { iconButton } from '../components/buttons';
import './count-down';
import { ask, closeDialogs } from '../components/dialog';
import type { Ending } from './ending';
import type { Message } from '../components/forms/fields';
import '../components/typing/letter-input';
import type { Typist } from '../components/typing/typist';
import { Screen } from '../components/screen';
import { dropRestOfWord, HAND_OVER_MS, handOver } from '../platform/late-input';
import { goBack } from '../platform/navigation';
import { playSound } from '../platform/sound';
import { NOT_NOW } from '../../core/values/decision';
import type { GameTypes } from '../../core/play/record';
import { playHost } from './play-host';
import { abandonedText } from './standing';
import { pausePanel } from './pause-panel';

/** What the games' screens share: the session, ordered input, pausing and the ending. */
export abstract class PlayScreen<T extends GameTypes> extends Screen {
  @property({ attribute: false }) session!: Session<T['view']>;
  @state() message: Message | null = null;
  @state() private isEndingHeld = false;
  private readonly personal = playHost().personalEnding?.(this);
  private inputs: Promise<unknown> = Promise.resolve();
  private wasEndingShown = false;
  private shownTurn: unknown;
  /** When the game last changed of its own accord, by the clock or by the computer's move. */
  private interruptedAt = -Infinity;

  protected givingUpText(): string {
    return 'Verás la palabra y la partida contará como perdida.';
  }

  /** Takes the keys one at a time. Null in a game that is answered in a field. */
  protected abstract readonly typist: Typist | null;
  protected readonly inputLabel: string = '';
  protected abstract heading(): unknown;
  protected abstract renderGame(): unknown;
  protected abstract ending(): Ending | null;
  /** Reacts to a new view. Returns how long its animation should keep the ending waiting. */
  protected abstract onViewChange(before: T['view']): number;

  protected get view(): T['view'] {
    return this.session.view;
  }

  protected get isEndingShown(): boolean {
    return this.session.over && !this.isEndingHeld;
  }

  protected get isPlaying(): boolean {
    return !this.session.over && !this.session.paused;
  }

  /** Changes when input starts to mean something else: another player, round or question. */
  protected get turn(): unknown {
    return null;
  }

  protected get takesTyping(): boolean {
    return this.isPlaying;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('play');
    const abandoned = this.hasUpdated ? null : abandonedText(this.session.abandoned);
    if (abandoned) this.message = { text: abandoned };
    playHost().clock?.watch((session) => this.receive(session, true), this.connection);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.isEndingHeld = false;
    if (this.isPlaying) this.pause();
  }

  protected override onEscape(): void {
    // An Esc meant to pause does not leave an ending that the player has yet to see.
    if (this.session.over && performance.now() - this.interruptedAt < HAND_OVER_MS) return;
    if (this.isEndingHeld) {
      this.interruptedAt = performance.now();
      this.showEnding();
    } else if (this.session.over) goBack();
    else if (this.session.paused) this.resume();
    else this.pause();
  }

  /** Each input waits for the reply to the one before, so none is lost or lands in the wrong row. */
  protected inOrder(input: () => unknown): void {
    this.inputs = this.inputs.then(input).catch((error: unknown) => reportError(error));
  }

  /** Input for the game itself, which is dropped if the game stops or moves on before its turn. */
  inTurn(input: () => unknown): void {
    const { interruptedAt } = this;
    this.inOrder(() => this.isPlaying && interruptedAt === this.interruptedAt && input());
  }

  /** False when the action is refused, and then the player is told why. */
  async act(action: T['action'] | { type: 'giveUp' }): Promise<boolean> {
    const { session, refusal } = await playHost().act(this.session.id, action);
    const isOutOfTurn = refusal?.reason === NOT_NOW.reason;
    this.message = null;
    this.receive(session, isOutOfTurn);
    if (refusal && !isOutOfTurn) this.warn(playHost().refusalText(this.view, refusal));
    return !refusal;
  }

  protected warn(text: string): void {
    this.message = { text };
    playSound('refused');
  }

  /** The clock waits for the answer. True when it is `yes`. */
  protected async confirm(question: {
    title: string;
    text: string;
    choices: Record<'yes' | 'no', string>;
  }): Promise<boolean> {
    const stopsClock = this.isPlaying && this.session.clock.remainingMs !== null;
    if (stopsClock) this.pause();
    const choice = await ask(question);
    if (stopsClock) this.resume();
    return choice === 'yes';
  }

  protected tools(): unknown {
    return nothing;
  }

  override render() {
    const host = playHost();
    const { clock, over, paused } = this.session;
    const ending = this.isEndingShown ? this.ending() : null;
    const controls = html`${this.tools()} ${iconButton(Flag, 'Rendirse', () => this.giveUp())}
    ${host.clock ? iconButton(Pause, 'Pausa', () => this.pause()) : nothing}`;
    const countDown = html`<count-down .clock=${clock}></count-down>`;
    return html`
      ${host.topBar(this.heading(), [clock.remainingMs === null || ending ? nothing : countDown, over || paused ? nothing : controls])}
      ${this.typist && this.takesTyping ? html`<letter-input .typist=${this.typist} label=${this.inputLabel}></letter-input>` : nothing}
      ${
        paused
          ? pausePanel(
              () => this.resume(),
              () => this.giveUp(),
            )
          : this.renderGame()
      }
      ${ending ? host.endingDialog(this.personal?.(ending) ?? ending) : nothing}
    `;
  }

  protected override firstUpdated(): void {
    // The letter input, the pause panel or the ending takes the focus instead of the heading.
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    if (this.isEndingShown && !this.wasEndingShown) this.focusOn('#ending-title');
    else if (this.session.paused && !this.contains(document.activeElement))
      this.focusOn('.pause .primary');
    else if (!this.typist && this.isPlaying && document.activeElement === document.body)
      this.focusOn('input');
    const isNewTurn = this.shownTurn !== undefined && this.shownTurn !== this.turn;
    if (isNewTurn || (this.isEndingShown && !this.wasEndingShown)) handOver(this);
    this.wasEndingShown = this.isEndingShown;
    this.shownTurn = this.turn;
  }

  private receive(session: Session | null, isUnasked = false): void {
    if (session?.id !== this.session.id) return;
    const { session: before, turn } = this;
    this.session = session;
    const animationMs = this.onViewChange(before.view);
    const hasEnded = session.over && !before.over;
    if (isUnasked && (hasEnded || turn !== this.turn)) {
      this.interruptedAt = performance.now();
      dropRestOfWord(() => (this.message ??= { text: 'Eso era del turno anterior: no cuenta.' }));
    }
    if (!hasEnded) return;
    closeDialogs();
    this.isEndingHeld = true;
    this.later(animationMs, () => this.showEnding());
  }

  private showEnding(): void {
    if (!this.isEndingHeld) return;
    this.isEndingHeld = false;
    playSound(this.ending()?.won ? 'won' : 'lost');
  }

  private pause(): void {
    const { clock } = playHost();
    if (clock) this.inOrder(async () => this.receive(await clock.pause()));
  }

  private resume(): void {
    this.message = null;
    this.inOrder(async () => {
      if (!this.isConnected) return;
      const session = (await playHost().clock?.resume(this.session.id)) ?? null;
      // An import may have brought another game of the same occasion, which stands for this one.
      if (session) this.session = { ...this.session, id: session.id };
      this.receive(session);
    });
  }

  private async giveUp(): Promise<void> {
    const isSure = await this.confirm({
      title: '¿Quieres rendirte?',
      text: this.givingUpText(),
      choices: { no: 'Seguir jugando', yes: 'Sí, me rindo' },
    });
    if (isSure) this.inOrder(() => this.act({ type: 'giveUp' }));
  }
}
