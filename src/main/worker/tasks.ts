import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { ComputerTurn } from '../../core/games/cazaletras/computer';
import { Scout } from '../../core/games/cazaletras/scout';
import { lengthOf, type WordLength } from '../../core/words/lexicon';
import { NoticeError } from '../../core/storage/notice';
import { Coach } from '../../core/solver/coach';
import type { PlayedGame } from '../../core/solver/report';
import { Dictionaries } from '../dictionaries/dictionaries';

export interface WorkerPaths {
  dictionaries: string;
  packedWords: string;
}

function loadScout(path: string): Scout {
  const file = basename(path);
  if (!existsSync(path)) throw new NoticeError({ kind: 'list-missing', file });
  try {
    return new Scout(gunzipSync(readFileSync(path)));
  } catch {
    throw new NoticeError({ kind: 'list-damaged', file, line: null });
  }
}

/** The heavy work. Each part loads its lists when first asked. */
export function createTasks(paths: WorkerPaths) {
  const dictionaries = new Dictionaries(paths.dictionaries);
  const coaches = new Map<WordLength, Coach>();
  const coachFor = ({ secret }: PlayedGame) => {
    const length = lengthOf(secret);
    const coach =
      coaches.get(length) ?? new Coach(dictionaries.coachLists(length), dictionaries.openings());
    coaches.set(length, coach);
    return coach;
  };
  let loaded: Scout | undefined;
  const scout = () => (loaded ??= loadScout(paths.packedWords));

  return {
    analyse: (game: PlayedGame) => coachFor(game).analyse(game),
    skill: (game: PlayedGame) => coachFor(game).skill(game),
    isWord: (word: string) => scout().isWord(word),
    bestWord: (grid: string) => scout().bestWord(grid),
    deal: (side: number, seed: number) => scout().deal(side, seed),
    chooseWord: (turn: ComputerTurn, seed: number) => scout().chooseWord(turn, seed),
  };
}

export type Tasks = ReturnType<typeof createTasks>;
