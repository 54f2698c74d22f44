import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { GAMES } from '../../core/any-game/games';
import {
  nextTurns,
  openRounds,
  optionsOf,
  withForms,
  type ListRound,
  type RoundOptions,
} from '../../core/lists/list-round';
import type { ListTurn, ListTurns } from '../../core/lists/list-turn';
import { movesGoingOn } from '../../core/lists/open-game';
import type {
  ListCard,
  ListOverview,
  RoundProgress,
  RoundSummary,
} from '../../core/lists/overview';
import {
  repetitionOf,
  numberInRound,
  scoreOf,
  standingOf,
  type History,
  type Standing,
} from '../../core/lists/standing';
import type { WordList } from '../../core/lists/word-list';
import type { Game } from '../../core/play/record';
import type { Session } from '../../core/play/session';
import type { Lexicon } from '../../core/words/lexicon';
import type { PlayService } from '../play/play-service';
import type { Player } from '../players/player';
import { LIST_ROUNDS } from '../store/kinds';
import type { Store } from '../store/store';
import { findList, playableOf } from './library';
import { playedByRound, turnOf, turnsOf } from './results';

function playableIn(list: WordList): Record<string, number> {
  return Object.fromEntries(
    [...GAMES].flatMap(([game, { lists }]) =>
      lists ? [[game, playableOf(list).filter((entry) => lists.takes(entry)).length]] : [],
    ),
  );
}

const cardOf = ({ id, name, entries }: WordList, round: RoundProgress | null): ListCard => ({
  id,
  name,
  size: entries.length,
  round,
});

const openRoundsIn = (history: History) =>
  openRounds(history.rounds, ({ id }) => history.resultsIn(id).length);

/** The current player's way through the lists. Each game plays one entry or several. */
export class ListRounds {
  constructor(
    private readonly store: Store,
    private readonly play: PlayService,
    private readonly lexicon: Lexicon,
  ) {}

  /** It reads no word of the list, unless that was edited after the player's round began. */
  async card(list: WordList): Promise<ListCard> {
    const history = await this.historyOf(list.id);
    const [round] = openRoundsIn(history);
    const first = history.rounds.find(({ id }) => id === (round?.repeats ?? round?.id));
    if (!round) return cardOf(list, null);
    const isEdited = !first || first.stamp <= list.stamp;
    return cardOf(
      list,
      isEdited ? await this.progress(list) : this.asPlayed(round, first, history),
    );
  }

  async overview(list: WordList): Promise<ListOverview> {
    const card = cardOf(list, await this.progress(list));
    return { ...card, anyLetters: list.anyLetters, playable: playableIn(list) };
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
    const { round, lists } = standing;
    const open = this.openTurn(round);
    const before = open ? turnsOf(open) : [];
    const turns = nextTurns(list, round, lists, standing, before);
    if (!turns) {
      if (open) await this.dropUnfinished(list.id);
      return null;
    }
    const asked = turns.map((turn) => withForms(turn, this.lexicon)) as ListTurns;
    if (!open) {
      const started = await this.play.start(lists.request(asked), false);
      return 'session' in started ? started.session : null;
    }
    if (isDeepStrictEqual(asked, before)) return this.play.open(open.record.id);
    const moves = movesGoingOn(open.record.moves, before, asked, lists);
    return this.play.redeal({ ...open.record, moves }, lists.request(asked));
  }

  /** Opens an unfinished game of a list from outside the list's screen, as the list now is. */
  async resume(id: string, turn: ListTurn): Promise<Session | null> {
    const list = await findList(this.store, turn.list);
    const [round] = openRoundsIn(await this.historyOf(turn.list));
    const isNext = list && round && this.openTurn(round)?.record.id === id;
    return isNext ? this.next(list) : this.play.open(id);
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
    return {
      rounds,
      resultsIn: (round) => playedByRound(games.finished).get(round)?.results ?? [],
    };
  }

  private progressOf(round: ListRound, standing: Standing): RoundProgress {
    const { played, left, results, isOutdated } = standing;
    return {
      ...optionsOf(round),
      played,
      total: played + left.length,
      number: numberInRound(standing, GAMES.get(round.game)?.lists),
      isBegun: played > 0 || Boolean(this.openTurn(round)?.record.moves.length),
      isRepetition: round.repeats !== undefined,
      isOutdated,
      score: scoreOf(results),
    };
  }

  private async progress(list: WordList): Promise<RoundProgress | null> {
    const standing = await this.standing(list);
    return standing && this.progressOf(standing.round, standing);
  }

  /** What a round's games say of it, which is all there is to know while its list is the same. */
  private asPlayed(round: ListRound, first: ListRound, history: History): RoundProgress | null {
    const progress = this.progressOf(
      round,
      standingOf(history.resultsIn(first.id), round, history),
    );
    if (round !== first) return progress;
    const open = this.openTurn(round);
    const [turn, another] = open
      ? turnsOf(open)
      : (playedByRound(this.player.games.finished).get(round.id)?.lastTurns ?? []);
    if (!turn) return null;
    return { ...progress, total: turn.total, number: another ? null : progress.played + 1 };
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
