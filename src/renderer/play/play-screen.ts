import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Flag, Pause, Play } from 'lucide';
import type { Session } from '../../core/play/session';
import { onAppEvent, request } from '../app/bridge';
import { button, iconButton } from '../components/buttons';
import './count-down';
import { ask, closeDialogs } from '../components/dialog';
import { endingDialog, type Ending } from './ending';
import type { Message } from '../components/fields';
import '../components/letter-input';
import type { Typist } from '../components/typist';
import { Screen, topBar } from '../components/screen';
import { goBack, goTo, goToMenu } from '../app/navigation';
import { playSound } from '../app/sound';
import type { Refusal } from '../../core/play/decision';
import type { GameTypes } from '../../core/play/record';
import { helpRoute } from '../screens/routes';
import { refusalText, screensOf } from './games';

/** What the games' screens share: the session, ordered input, pausing and the ending. */
export abstract class PlayScreen<T extends GameTypes> extends Screen {
  @property({ attribute: false }) session!: Session<T['view']>;
  @state() protected message: Message | null = null;
  @state() private isEndingHeld = false;
  private inputs: Promise<unknown> = Promise.resolve();
  private wasEndingShown = false;

  protected readonly givingUpText: string = 'Verás la palabra y la partida contará como perdida.';
  protected abstract readonly typist: Typist;
  protected abstract readonly inputLabel: string;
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

  protected get takesTyping(): boolean {
    return this.isPlaying;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('play');
    onAppEvent((event) => {
      if (event.type === 'session') this.receive(event.session);
    }, this.connection);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.isEndingHeld = false;
    if (this.isPlaying) this.pause();
  }

  protected override onEscape(): void {
    if (this.session.over) goBack();
    else if (this.session.paused) this.resume();
    else this.pause();
  }

  /** Each input waits for the reply to the one before, so none is lost or lands in the wrong row. */
  protected inOrder(input: () => unknown): void {
    this.inputs = this.inputs.then(input).catch((error: unknown) => reportError(error));
  }

  /** Input for the game itself, which is dropped if the game has stopped by its turn. */
  protected inTurn(input: () => unknown): void {
    this.inOrder(() => this.isPlaying && input());
  }

  protected async act(action: T['action'] | { type: 'giveUp' }): Promise<void> {
    const { session, refusal } = await request('play:act', { id: this.session.id, action });
    this.message = null;
    this.receive(session);
    if (refusal) this.refuse(refusal);
  }

  protected refuse(refusal: T['refusal'] | Refusal): void {
    const text = refusalText(this.view, refusal);
    if (text) this.warn(text);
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
    const { clock, over, paused } = this.session;
    const ending = this.isEndingShown ? this.ending() : null;
    const controls = html`${this.tools()} ${iconButton(Flag, 'Rendirse', () => this.giveUp())}
    ${iconButton(Pause, 'Pausa', () => this.pause())}`;
    const countDown = html`<count-down .clock=${clock}></count-down>`;
    return html`
      ${topBar(this.heading(), [clock.remainingMs === null || ending ? nothing : countDown, over || paused ? nothing : controls])}
      ${this.takesTyping ? html`<letter-input .typist=${this.typist} label=${this.inputLabel}></letter-input>` : nothing}
      ${paused ? this.pausePanel() : this.renderGame()} ${ending ? endingDialog(ending) : nothing}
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
    this.wasEndingShown = this.isEndingShown;
  }

  private receive(session: Session | null): void {
    if (session?.id !== this.session.id) return;
    const before = this.session;
    this.session = session;
    const animationMs = this.onViewChange(before.view);
    if (!session.over || before.over) return;
    closeDialogs();
    this.isEndingHeld = true;
    this.later(animationMs, () => {
      this.isEndingHeld = false;
      playSound(this.ending()?.won ? 'won' : 'lost');
    });
  }

  private pause(): void {
    this.inOrder(async () => this.receive(await request('play:pause', null)));
  }

  private resume(): void {
    this.message = null;
    this.inOrder(async () => {
      if (this.isConnected) this.receive(await request('play:open', this.session.id));
    });
  }

  private async giveUp(): Promise<void> {
    const isSure = await this.confirm({
      title: '¿Quieres rendirte?',
      text: this.givingUpText,
      choices: { no: 'Seguir jugando', yes: 'Sí, me rindo' },
    });
    if (isSure) this.inOrder(() => this.act({ type: 'giveUp' }));
  }

  private pausePanel(): TemplateResult {
    return html`<section class="pause stack">
      <h2>En pausa</h2>
      <p class="muted">La partida te espera.</p>
      ${button('Continuar', () => this.resume(), { look: 'primary', shape: Play })}
      ${button('Cómo se juega', () => goTo(helpRoute(screensOf(this.view).help[0].name)))}
      ${button('Rendirse', () => this.giveUp())} ${button('Menú', goToMenu)}
    </section>`;
  }
}
