import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { isOver, isWorthKeeping, replay } from '../../src/core/any-game/games';
import { turnOf } from '../../src/main/lists/results';
import { LIST_ROUNDS, LISTS } from '../../src/main/store/kinds';
import { isGame } from '../../src/main/transfer/belongings';
import { readExportFile } from '../../src/main/transfer/read-export';

const versionOf = ({ id, moves }) => `${id} ${moves.length}`;

/** Notes the games on disk during a run, to check at its end that none was lost. */
export function gameLedger(player) {
  const seen = new Map();
  const played = new Set();
  const offered = new Set();
  const undone = new Set();

  function note() {
    for (const game of player.savedGames().filter((each) => isWorthKeeping(replay(each)))) {
      const key = `${game.owner} ${game.id}`;
      const earlier = seen.get(key);
      if (earlier && earlier.game.moves.length >= game.moves.length) continue;
      const own = offered.has(versionOf(game)) ? earlier?.own : game;
      seen.set(key, { game, own });
      played.add(game.id);
    }
    // Deleting a player takes their games, though a copy may bring the player back.
    const present = readdirSync(join(player.dataFolder, 'players'));
    for (const [key, { game }] of seen) if (!present.includes(game.owner)) seen.delete(key);
  }

  /** A list's open word goes when its round is replaced, or its list is edited, deleted or taken back. */
  async function mayBeDropped(game, store, { folder }) {
    const turn = turnOf(replay(game));
    if (!turn || isOver(replay(game))) return false;
    const [lists, rounds] = await Promise.all([store.shared.open(LISTS), folder.open(LIST_ROUNDS)]);
    const list = lists.get(turn.list);
    if (!list) return undone.size > 0;
    return rounds.all.some(({ replaces }) => turn.round in replaces) || list.stamp > game.stamp;
  }

  return {
    played,
    note,
    /** Called before a copy is imported: what was here until now is not the copy's. */
    async offer(path) {
      note();
      const { people } = await readExportFile(path);
      for (const { placed } of people.flatMap(({ records }) => records).filter(isGame))
        offered.add(versionOf(placed.record));
    },
    /** Undoing may take back a game as a copy brought it, but no move that was made here. */
    undo() {
      for (const version of offered) undone.add(version);
    },
    /** Returns how many games were found whole. */
    async check(store) {
      let checked = 0;
      for (const { game: latest, own } of seen.values()) {
        const game = undone.has(versionOf(latest)) ? own : latest;
        const owner = game && store.household.get(game.owner);
        if (!owner) continue;
        await owner.games.ready();
        const kept = owner.games.get(game.id);
        if (!kept && (await mayBeDropped(game, store, owner))) continue;
        expect
          .soft(kept?.record.moves.length ?? -1, JSON.stringify(game))
          .toBeGreaterThanOrEqual(game.moves.length);
        checked++;
      }
      return checked;
    },
  };
}
