import * as v from 'valibot';
import { areOfThisList, standingOf, type History, type Standing } from '../../core/lists/standing';
import { sharedList } from './page-data';
import { entriesFor } from './page-games';
import { StoredSchema, type Progress } from './progress-schema';

const KEY = `adivina-la-palabra/${sharedList.id}`;
const PREFIX = `${KEY}/`;

/** All that there is where the browser keeps nothing, as some do for a file. */
const inMemory = new Map<string, Progress>();

function stored(key: string): Progress[] {
  try {
    return [v.parse(StoredSchema, JSON.parse(localStorage.getItem(key) ?? ''))];
  } catch {
    return [];
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key === KEY || key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

const historyOf = ({ earlier, round, results }: Progress): History => ({
  rounds: [...earlier, round],
  resultsIn: (id) => results[id] ?? [],
});

/** A list that is shared again with other words starts afresh. What was played of the old ones stays stored. */
function isCurrent(progress: Progress): boolean {
  const history = historyOf(progress);
  const begun = history.rounds
    .filter(({ repeats }) => repeats === undefined)
    .map(({ id, game }) => ({
      entries: entriesFor(game),
      results: history.resultsIn(id),
      open: id === progress.round.id ? (progress.playing?.turns ?? []) : [],
    }));
  return entriesFor(progress.round.game).length > 0 && areOfThisList(begun);
}

/** Every pupil's, as the latest tab left it. */
export function allProgress(): Progress[] {
  const all = [...inMemory.values(), ...storedKeys().flatMap(stored)];
  all.sort((one, other) => one.saves - other.saves);
  return [...new Map(all.map((progress) => [progress.id, progress])).values()].filter(isCurrent);
}

/** False when the browser will not keep it. */
export function saveProgress(progress: Progress): boolean {
  inMemory.set(progress.id, progress);
  try {
    localStorage.setItem(PREFIX + progress.id, JSON.stringify(progress));
    return true;
  } catch {
    return false;
  }
}

export const standingIn = (progress: Progress, round = progress.round): Standing =>
  standingOf(entriesFor(round.game), round, historyOf(progress));
