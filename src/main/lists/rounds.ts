import { randomUUID } from 'node:crypto';
import type { ListOverview, RoundSummary } from '../../core/lists/overview';
import {
  entriesLeft,
  missedWords,
  nextTurns,
  openRounds,
  withForms,
  playableEntries,
  resultsOf,
  type EntryResult,
  type ListRound,
  type RoundOptions,
} from '../../core/lists/list-round';
import type { ListTurn, ListTurns } from '../../core/lists/list-turn';
import type { Lexicon } from '../../core/words/lexicon';
import type { WordList } from '../../core/lists/word-list';
import { descriptionOf, GAMES, wordsShownBy } from '../../core/any-game/games';
import type { Game } from '../../core/play/record';
import type { Session } from '../../core/play/session';
import type { PlayService } from '../play/play-service';
import { LIST_ROUNDS } from '../store/kinds';
import type { Store } from '../store/store';

const turnsOf = ({ record, state }: Game): readonly ListTurn[] =>
  descriptionOf(record.setup).lists?.turnsOf(state) ?? [];

/** All the turns of a game are of one round. */
export const turnOf = (game: Game): ListTurn | undefined => turnsOf(game)[0];

function resultsByRound(games: readonly Game[]): Map<string, EntryResult[]> {
  const results = new Map<string, EntryResult[]>();
  for (const game of games) {
    const turn = turnOf(game);
    if (!turn) continue;
    const { round } = turn;
    const own = results.get(round) ?? [];
    own.push(...resultsOf(turnsOf(game), wordsShownBy(game)));
    results.set(round, own);
  }
  return results;
}

function playableIn({ entries }: WordList): Record<string, number> {
  const words = playableEntries(entries);
  return Object.fromEntries(
    [...GAMES].flatMap(([game, { lists }]) =>
      lists ? [[game, words.filter((entry) => lists.takes(entry)).length]] : [],
    ),
  );
}

/** The current player's way through the lists. Each game plays one entry or several. */
export class ListRounds {
  constructor(
    private readonly store: Store,
    private readonly play: PlayService,
    private readonly lexicon: Lexicon,
  ) {}

  async overview(list: WordList): Promise<ListOverview> {
    const { id, name, anyLetters, entries } = list;
    const about = { id, name, anyLetters, size: entries.length, playable: playableIn(list) };
    const standing = await this.standing(list);
    if (!standing) return { ...about, round: null };
    const { round, results, left } = standing;
    const { game, isShuffled, isClueShown } = round;
    const played = results.length;
    const progress = {
      played,
      found: played - missedWords(results).length,
      total: played + left.length,
      isBegun: played > 0 || Boolean(this.openTurn(round)?.record.moves.length),
    };
    return { ...about, round: { game, isShuffled, isClueShown, ...progress } };
  }

  async summary(list: WordList): Promise<RoundSummary | null> {
    const standing = await this.standing(list);
    return standing && { name: list.name, results: standing.results };
  }

  async begin(
    { id }: WordList,
    { game, isShuffled, isClueShown }: RoundOptions,
    only: string[] | null = null,
  ): Promise<void> {
    await this.dropUnfinished(id);
    const open = await this.openRoundsOf(id);
    const { folder } = this.player;
    await folder.collection(LIST_ROUNDS).put({
      id: randomUUID(),
      stamp: folder.stamper.stamp(),
      list: id,
      ...{ game, isShuffled, isClueShown, only },
      replaces: Object.fromEntries(open.map(({ round, results }) => [round.id, results.length])),
    });
  }

  async retry(list: WordList): Promise<void> {
    const standing = await this.standing(list);
    const missed = missedWords(standing?.results ?? []);
    if (standing && missed.length > 0) await this.begin(list, standing.round, missed);
  }

  async next(list: WordList): Promise<Session | null> {
    const standing = await this.standing(list);
    if (!standing) return null;
    const { round, results, left, lists } = standing;
    const open = this.openTurn(round);
    const words = new Set(left.map(({ word }) => word));
    if (open && turnsOf(open).every(({ word }) => words.has(word)))
      return this.play.open(open.record.id);
    // A word of its own has left the list.
    if (open) await this.dropUnfinished(list.id);
    const turns = nextTurns(list, round, lists, left, results.length);
    if (!turns) return null;
    const asked = turns.map((turn) => withForms(turn, this.lexicon)) as ListTurns;
    const started = await this.play.start(lists.request(asked), false);
    return 'session' in started ? started.session : null;
  }

  dropUnfinished(list: string): Promise<void> {
    return this.play.withNoGame(() => {
      const { games } = this.player;
      for (const game of games.unfinished) {
        if (turnOf(game)?.list === list) games.discard(game.record.id);
      }
      return Promise.resolve();
    });
  }

  private get player() {
    return this.store.household.current;
  }

  private openTurn({ id }: ListRound): Game | undefined {
    return this.player.games.unfinished.find((game) => turnOf(game)?.round === id);
  }

  private async openRoundsOf(list: string) {
    const { folder, games } = this.player;
    const rounds = (await folder.open(LIST_ROUNDS)).all.filter((round) => round.list === list);
    if (rounds.length > 0) await Promise.all([games.ready(), this.play.idle()]);
    const results = rounds.length > 0 ? resultsByRound(games.finished) : null;
    const resultsIn = ({ id }: ListRound) => results?.get(id) ?? [];
    return openRounds(rounds, (round) => resultsIn(round).length).map((round) => ({
      round,
      results: resultsIn(round),
    }));
  }

  private async standing(list: WordList) {
    const [current] = await this.openRoundsOf(list.id);
    const lists = current && GAMES.get(current.round.game)?.lists;
    if (!current || !lists) return null;
    const left = entriesLeft(list, current.round, lists, current.results);
    return { ...current, lists, left };
  }
}
