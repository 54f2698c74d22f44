import { randomUUID } from 'node:crypto';
import { GAMES } from '../../core/any-game/games';
import { entryKey } from '../../core/lists/identity';
import {
  nextTurns,
  openRounds,
  optionsOf,
  withForms,
  type ListRound,
  type RoundOptions,
} from '../../core/lists/list-round';
import type { ListTurns, PlayableEntry } from '../../core/lists/list-turn';
import type { ListCard, ListOverview, RoundSummary } from '../../core/lists/overview';
import {
  repetitionOf,
  numberInRound,
  scoreOf,
  standingOf,
  type History,
} from '../../core/lists/standing';
import type { WordList } from '../../core/lists/word-list';
import type { Game } from '../../core/play/record';
import type { Session } from '../../core/play/session';
import type { Lexicon } from '../../core/words/lexicon';
import type { PlayService } from '../play/play-service';
import type { Player } from '../players/player';
import { LIST_ROUNDS } from '../store/kinds';
import type { Store } from '../store/store';
import { playableOf } from './library';
import { resultsByRound, turnOf, turnsOf } from './results';

function playableIn(list: WordList): Record<string, number> {
  return Object.fromEntries(
    [...GAMES].flatMap(([game, { lists }]) =>
      lists ? [[game, playableOf(list).filter((entry) => lists.takes(entry)).length]] : [],
    ),
  );
}

const openRoundsIn = (history: History) =>
  openRounds(history.rounds, ({ id }) => history.resultsIn(id).length);

/**
 * Whether an open game outlasts the edits to its list. One with answers to other words goes on though
 * a word was removed, but none goes on to teach a spelling that has since been corrected.
 */
function goesOn(open: Game, left: readonly PlayableEntry[]): boolean {
  const turns = turnsOf(open);
  const keys = new Set(left.map(entryKey));
  const gone = turns.filter((turn) => !keys.has(entryKey(turn)));
  if (gone.length === 0) return true;
  const ids = new Set(left.flatMap(({ entry }) => entry ?? []));
  const isCorrected = gone.some(({ entry }) => ids.has(entry ?? ''));
  return !isCorrected && gone.length < turns.length && open.record.moves.length > 0;
}

/** The current player's way through the lists. Each game plays one entry or several. */
export class ListRounds {
  constructor(
    private readonly store: Store,
    private readonly play: PlayService,
    private readonly lexicon: Lexicon,
  ) {}

  /** It reads no word of a list that the player has not begun. */
  async card(list: WordList): Promise<ListCard> {
    const about = { id: list.id, name: list.name, size: list.entries.length };
    const standing = await this.standing(list);
    if (!standing) return { ...about, round: null };
    const { round, played, left, results, isOutdated } = standing;
    const progress = {
      played,
      total: played + left.length,
      number: numberInRound(standing, GAMES.get(round.game)?.lists),
      isBegun: played > 0 || Boolean(this.openTurn(round)?.record.moves.length),
      isRepetition: round.repeats !== undefined,
      isOutdated,
      score: scoreOf(results),
    };
    return { ...about, round: { ...optionsOf(round), ...progress } };
  }

  async overview(list: WordList): Promise<ListOverview> {
    return { ...(await this.card(list)), anyLetters: list.anyLetters, playable: playableIn(list) };
  }

  async summary(list: WordList): Promise<RoundSummary | null> {
    const standing = await this.standing(list);
    if (!standing) return null;
    const { results, toRepeat, isOutdated } = standing;
    return { name: list.name, results, toRepeat, isOutdated };
  }

  async begin(
    { id }: WordList,
    options: RoundOptions,
    scope: Pick<ListRound, 'only' | 'repeats'> = { only: null },
  ): Promise<void> {
    await this.dropUnfinished(id);
    const history = await this.historyOf(id);
    const { folder } = this.player;
    await folder.collection(LIST_ROUNDS).put({
      id: randomUUID(),
      stamp: folder.stamper.stamp(),
      list: id,
      ...optionsOf(options),
      ...scope,
      replaces: Object.fromEntries(
        openRoundsIn(history).map((round) => [round.id, history.resultsIn(round.id).length]),
      ),
    });
  }

  async retry(list: WordList): Promise<void> {
    const standing = await this.standing(list);
    if (!standing?.toRepeat || standing.left.length > 0) return;
    await this.begin(list, standing.round, repetitionOf(standing.round));
  }

  async next(list: WordList): Promise<Session | null> {
    const standing = await this.standing(list);
    if (!standing) return null;
    const { round, played, left, lists } = standing;
    const open = this.openTurn(round);
    if (open) {
      if (goesOn(open, left)) return this.play.open(open.record.id);
      await this.dropUnfinished(list.id);
    }
    const turns = nextTurns(list, round, lists, left, played);
    if (!turns) return null;
    const asked = turns.map((turn) => withForms(turn, this.lexicon)) as ListTurns;
    const started = await this.play.start(lists.request(asked), false);
    return 'session' in started ? started.session : null;
  }

  dropUnfinished(list: string, players: readonly Player[] = [this.player]): Promise<void> {
    return this.play.withNoGame(async () => {
      for (const { games } of players) {
        await games.open();
        for (const game of games.unfinished) {
          if (turnOf(game)?.list === list) games.discard(game.record.id);
        }
      }
    });
  }

  private get player() {
    return this.store.household.current;
  }

  private openTurn({ id }: ListRound): Game | undefined {
    return this.player.games.unfinished.find((game) => turnOf(game)?.round === id);
  }

  private async historyOf(list: string): Promise<History> {
    const { folder, games } = this.player;
    const rounds = (await folder.open(LIST_ROUNDS)).all.filter((round) => round.list === list);
    if (rounds.length > 0) await Promise.all([games.ready(), this.play.idle()]);
    return { rounds, resultsIn: (round) => resultsByRound(games.finished).get(round) ?? [] };
  }

  private async standing(list: WordList) {
    const history = await this.historyOf(list.id);
    const [round] = openRoundsIn(history);
    const lists = round && GAMES.get(round.game)?.lists;
    if (!round || !lists) return null;
    const taken = playableOf(list).filter((entry) => lists.takes(entry));
    return { round, lists, ...standingOf(taken, round, history) };
  }
}
