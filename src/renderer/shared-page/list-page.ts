import { nothing, type PropertyValues } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { tidyText } from '../../core/lists/entries';
import { entriesLeft, missedWords, nextTurns } from '../../core/lists/list-round';
import type { ListTurns } from '../../core/lists/list-turn';
import { DEFAULT_SETTINGS } from '../../core/players/settings';
import { applySettings } from '../platform/settings';
import { ask } from '../components/dialog';
import type { Message } from '../components/forms/fields';
import { LightElement } from '../components/light-element';
import { placeText, scoreText } from '../text/lists';
import { sharedList } from './page-data';
import { pageSummary } from './page-summary';
import { GAMES } from './page-games';
import { playInPage } from './page-play';
import { pageWelcome, type Choices } from './page-welcome';
import { loadProgress, saveProgress, type Progress } from './progress';

const LIST = { ...sharedList, stamp: 0 };

const newRoundId = () =>
  [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16)).join('');

function turnsIn({ round, results }: Progress): ListTurns | null {
  const lists = GAMES.get(round.game)?.lists;
  if (!lists) return null;
  return nextTurns(LIST, round, lists, entriesLeft(LIST, round, lists, results), results.length);
}

/** The whole of a shared page: its welcome, each turn and the summary. */
@customElement('list-page')
export class ListPage extends LightElement {
  private progress = loadProgress();
  @state() private showing: 'welcome' | 'summary' | HTMLElement = 'welcome';
  @state() private message: Message | null = null;
  @state() private choices: Choices = {
    name: this.progress?.name ?? '',
    colourBlind: this.progress?.colourBlind ?? false,
    game: GAMES.has(LIST.options.game) ? LIST.options.game : ([...GAMES.keys()][0] ?? ''),
  };

  protected override willUpdate(): void {
    applySettings({ ...DEFAULT_SETTINGS, noGallows: true, colourBlind: this.choices.colourBlind });
  }

  override render() {
    const { showing, progress, choices, message } = this;
    if (showing === 'welcome') {
      return pageWelcome({
        choices,
        standing: this.standing(),
        onChange: (changes) => (this.choices = { ...choices, ...changes }),
        onBegin: () => void this.begin(),
        onResume: () => progress && this.playOn(progress),
      });
    }
    if (showing !== 'summary' || !progress) return showing === 'summary' ? nothing : showing;
    return pageSummary({
      progress,
      message,
      gameName: GAMES.get(progress.round.game)?.name ?? '',
      say: (said) => (this.message = said),
      onName: (name) => {
        this.keep({ ...progress, name });
        this.choices = { ...choices, name };
      },
      onRetry: () => this.retry(progress),
      onLeave: () => this.show('welcome'),
    });
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('showing') && typeof this.showing === 'string') this.focusOn('h1');
  }

  private standing() {
    if (!this.progress) return null;
    const { name, results } = this.progress;
    const turn = turnsIn(this.progress)?.[0];
    const detail = [name, turn ? placeText(turn) : scoreText(results)].filter(Boolean).join(' · ');
    return { name: turn ? 'Continuar' : 'Ver el resumen', detail };
  }

  private show(showing: ListPage['showing']): void {
    [this.showing, this.message] = [showing, null];
  }

  private keep(progress: Progress): void {
    this.progress = { ...progress, colourBlind: this.choices.colourBlind };
    const isUnsafe = !saveProgress(this.progress) && this.showing !== 'summary';
    window.onbeforeunload = isUnsafe ? (event) => event.preventDefault() : null;
  }

  private async begin(): Promise<void> {
    const { name, game, colourBlind } = this.choices;
    const question = {
      title: '¿Empezar de nuevo?',
      text: 'Se borrará lo que se ha jugado de esta lista en este navegador.',
      choices: { no: 'Cancelar', yes: 'Sí, empezar de nuevo' },
    };
    if (this.progress && (await ask(question)) !== 'yes') return;
    const round = {
      ...LIST.options,
      id: newRoundId(),
      stamp: 0,
      list: LIST.id,
      game,
      only: null,
      replaces: {},
    };
    this.playOn({
      name: tidyText(name),
      colourBlind,
      round,
      results: [],
      firstResults: null,
      playing: null,
    });
  }

  private retry(progress: Progress): void {
    const { round, results, firstResults } = progress;
    const again = { ...round, id: newRoundId(), only: missedWords(results) };
    this.playOn({ ...progress, round: again, results: [], firstResults: firstResults ?? results });
  }

  private playOn(progress: Progress): void {
    const [turns, game] = [turnsIn(progress), GAMES.get(progress.round.game)];
    if (turns && game) {
      const [{ word }] = turns;
      const moves = progress.playing?.word === word ? progress.playing.moves : [];
      this.show(
        playInPage(game, turns, moves, {
          onMoves: (made) => this.keep({ ...progress, playing: { word, moves: made } }),
          onDone: (results) =>
            this.playOn({
              ...progress,
              playing: null,
              results: [...progress.results, ...results],
            }),
          onLeave: () => this.show('welcome'),
        }),
      );
    } else this.show('summary');
    this.keep(progress);
  }
}
