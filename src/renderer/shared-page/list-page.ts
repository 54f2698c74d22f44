import { nothing, type PropertyValues } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import * as v from 'valibot';
import { tidyText } from '../../core/lists/entries';
import { nextTurns, type ListRound } from '../../core/lists/list-round';
import { movesGoingOn } from '../../core/lists/open-game';
import { repetitionOf } from '../../core/lists/standing';
import { isSameName } from '../../core/players/names';
import { DEFAULT_SETTINGS } from '../../core/players/settings';
import { applySettings } from '../platform/settings';
import { ask } from '../components/dialog';
import type { Message } from '../components/forms/fields';
import { LightElement } from '../components/light-element';
import { sharedList } from './page-data';
import { pageSummary } from './page-summary';
import { GAMES } from './page-games';
import { playInPage } from './page-play';
import { pageWelcome, type Choices } from './page-welcome';
import { allProgress, saveProgress, standingIn } from './progress';
import type { Progress } from './progress-schema';

const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16)).join('');

const withRound = (progress: Progress, round: ListRound): Progress => ({
  ...progress,
  round,
  earlier: [...progress.earlier, progress.round],
  playing: null,
});

/** The whole of a shared page: its welcome, each turn and the summary. */
@customElement('list-page')
export class ListPage extends LightElement {
  /** That of the pupil who is playing in this tab. */
  @state() private progress: Progress | null = null;
  @state() private showing: 'welcome' | 'summary' | HTMLElement = 'welcome';
  @state() private message: Message | null = null;
  @state() private choices: Choices = {
    name: '',
    colourBlind: false,
    game: GAMES.has(sharedList.options.game)
      ? sharedList.options.game
      : ([...GAMES.keys()][0] ?? ''),
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('focus', () => this.catchUp(), { signal: this.connection });
  }

  protected override willUpdate(): void {
    applySettings({ ...DEFAULT_SETTINGS, noGallows: true, colourBlind: this.choices.colourBlind });
  }

  override render() {
    const { showing, progress, choices, message } = this;
    if (showing === 'welcome') {
      return pageWelcome({
        choices,
        own: this.own(),
        everyone: allProgress(),
        onChange: (changes) => (this.choices = { ...choices, ...changes }),
        onBegin: () => void this.begin(),
        onResume: ({ id }) => this.resume(id),
      });
    }
    if (showing !== 'summary' || !progress) return showing === 'summary' ? nothing : showing;
    return pageSummary({
      progress,
      message,
      say: (said) => (this.message = said),
      onName: (name) => {
        if (this.change((own) => ({ ...own, name }))) this.choices = { ...choices, name };
      },
      onRetry: () =>
        this.playOn((own) =>
          withRound(own, { ...own.round, ...repetitionOf(own.round), id: newId() }),
        ),
      onLeave: () => this.show('welcome'),
    });
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('showing') && typeof this.showing === 'string') this.focusOn('h1');
  }

  /** That of the name in the field. */
  private own(): Progress | undefined {
    const name = tidyText(this.choices.name);
    return allProgress().find((progress) => isSameName(tidyText(progress.name), name));
  }

  private show(showing: ListPage['showing']): void {
    [this.showing, this.message] = [showing, null];
  }

  /** True when another tab had gone further, and this one now shows that. */
  private catchUp(): boolean {
    const { progress } = this;
    const latest = allProgress().find(({ id }) => id === progress?.id);
    if (!progress || !latest || latest.saves <= progress.saves) return false;
    this.progress = latest;
    if (this.showing !== 'welcome') void this.showTurn(latest);
    return true;
  }

  /** Null, with nothing changed, in a tab that had fallen behind. */
  private change(changed: (progress: Progress) => Progress): Progress | null {
    if (!this.progress || this.catchUp()) return null;
    const [{ colourBlind }, saves] = [this.choices, this.progress.saves + 1];
    this.progress = { ...changed(this.progress), colourBlind, saves };
    const isUnsafe = !saveProgress(this.progress) && standingIn(this.progress).left.length > 0;
    window.onbeforeunload = isUnsafe ? (event) => event.preventDefault() : null;
    return this.progress;
  }

  private playOn(changed: (progress: Progress) => Progress): void {
    const progress = this.change(changed);
    if (progress) void this.showTurn(progress);
  }

  private resume(id: string): void {
    this.progress = allProgress().find((progress) => progress.id === id) ?? null;
    if (!this.progress) return;
    const name = this.progress.name || tidyText(this.choices.name);
    const colourBlind = this.progress.colourBlind || this.choices.colourBlind;
    this.choices = { ...this.choices, name, colourBlind };
    this.playOn((own) => ({ ...own, name }));
  }

  private async begin(): Promise<void> {
    const before = this.own();
    const question = {
      title: '¿Empezar de nuevo?',
      text: 'Tienes una ronda a medias. Si empiezas otra, ya no podrás continuarla.',
      choices: { no: 'Cancelar', yes: 'Sí, empezar de nuevo' },
    };
    if (before && standingIn(before).left.length > 0 && (await ask(question)) !== 'yes') return;
    const { name, game, colourBlind } = this.choices;
    const head = { id: newId(), stamp: 0, list: sharedList.id, only: null, replaces: {} };
    const round = { ...sharedList.options, ...head, game };
    const own = this.own();
    const blank = { earlier: [], results: {}, playing: null, saves: 0 };
    this.progress = own ?? { id: newId(), name: tidyText(name), colourBlind, round, ...blank };
    this.playOn((progress) => (own ? withRound(progress, round) : progress));
  }

  private async showTurn(progress: Progress): Promise<void> {
    const { round, playing } = progress;
    const [game, before] = [GAMES.get(round.game), playing?.turns ?? []];
    const turns = game && nextTurns(sharedList, round, game.lists, standingIn(progress), before);
    if (!turns) {
      this.show('summary');
      return;
    }
    const saved = (playing?.moves ?? []).flatMap((move) =>
      v.is(game.moveSchema, move) ? [v.parse(game.moveSchema, move)] : [],
    );
    const kept =
      playing?.word === turns[0].word ? saved : movesGoingOn(saved, before, turns, game.lists);
    this.show(
      await playInPage(game, turns, kept, {
        onMoves: (moves) => this.change((own) => ({ ...own, playing: { turns, moves } })),
        onDone: (results) =>
          this.playOn((own) => ({
            ...own,
            playing: null,
            results: { ...own.results, [round.id]: [...(own.results[round.id] ?? []), ...results] },
          })),
        onLeave: () => this.show('welcome'),
      }),
    );
  }
}
