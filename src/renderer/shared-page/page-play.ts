import { html } from 'lit';
import { House } from 'lucide';
import { lotOf, resultsOf, type EntryResult } from '../../core/lists/list-round';
import type { ListTurns } from '../../core/lists/list-turn';
import type { GameRecord } from '../../core/play/record';
import type { Session } from '../../core/play/session';
import { NOT_NOW } from '../../core/values/decision';
import { seededRandom } from '../../core/values/random';
import { button, iconButton } from '../components/buttons';
import { endingPanel } from '../play/ending-panel';
import type { PageGame } from '../play/page-game';
import { setPlayHost } from '../play/play-host';
import { pageContext } from './page-context';

const SUMMARIES = {
  found: 'Acertada',
  helped: 'Acertada con pista',
  missed: 'Podrás repetirla al final',
};

type Move = GameRecord['moves'][number];

interface Owner {
  onMoves(moves: Move[]): void;
  onDone(results: EntryResult[]): void;
  onLeave(): void;
}

/** Runs one game's rules in the browser, as the play service does in the app, and returns its screen. */
export async function playInPage(
  game: PageGame,
  turns: ListTurns,
  saved: readonly Move[],
  owner: Owner,
): Promise<HTMLElement> {
  const { rules, lists } = game;
  const [{ round, word }] = turns;
  // Only the moves are kept, so a reload must deal the same set-up.
  const context = pageContext(seededRandom(lotOf(round, word) * 2 ** 32));
  const dealt = await rules.setUp(lists.request(turns), context);
  if ('refusal' in dealt) throw new RangeError('A game refused entries that it takes');
  let state = rules.start(dealt.accepted);
  const moves: Move[] = [];

  function apply(move: Move): void {
    const next = rules.apply(state, move);
    if (!next) return;
    state = next;
    moves.push(move);
  }

  const results = () => resultsOf(turns, rules.wordsShown(state));
  const session = (): Session => ({
    id: round,
    view: rules.view(state, context.lexicon),
    paused: false,
    over: rules.status(state).over,
    clock: { elapsedMs: 0, remainingMs: null, running: false },
  });

  saved.forEach(apply);
  setPlayHost({
    async act(_, action) {
      if (rules.status(state).over) return { session: session(), refusal: NOT_NOW };
      const decision = await rules.decide(state, action, context);
      if ('refusal' in decision) return { session: session(), ...decision };
      apply({ ...decision.accepted, at: 0 });
      owner.onMoves([...moves]);
      return { session: session(), refusal: null };
    },
    refusalText: (_, refusal) => game.refusalText(refusal),
    topBar: (title, tools) =>
      html`<header class="top-bar">
        ${iconButton(House, 'Inicio', () => owner.onLeave())}
        <h1 tabindex="-1">${title}</h1>
        ${tools}
      </header>`,
    endingDialog({ playAgain, playAgainLabel = '', ...outcome }) {
      const [only, another] = results();
      const summary = only && !another ? SUMMARIES[only.result] : outcome.summary;
      return endingPanel(
        { ...outcome, summary },
        button(playAgainLabel, playAgain, { look: 'primary' }),
      );
    },
    playOn: () => owner.onDone(results()),
    lookUp: null,
    clock: null,
  });
  return Object.assign(new game.Screen(), { session: session() });
}
