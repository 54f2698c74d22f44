import { noteText, standingNotes } from '../../core/learning/notes';
import type { Mark, Note } from '../../core/learning/answers-and-marks';
import { isOver } from '../../core/any-game/games';
import { addsMoves } from '../../core/any-game/merge';
import type { Game } from '../../core/play/record';
import { isAhead } from '../../core/values/edits';
import { isSameValue } from '../../core/values/order';
import { turnOf } from '../lists/results';
import type { Player } from '../players/player';
import { HISTORY, LIST_ROUNDS, MARKS, PROFILE, SETTINGS, UNFINISHED } from '../store/kinds';
import { itemsOf, placeItem, placeRead, type CheckedRecord } from '../store/placed-record';
import type { RecordFolder } from '../store/record-folder';
import type { Arrival } from './arrivals';
import { gamesIn, isGame, lacksItsList } from './belongings';

/** The records that a folder lacks, or has only an earlier version of. */
export async function unseenIn(
  folder: RecordFolder | undefined,
  records: readonly CheckedRecord[],
): Promise<CheckedRecord[]> {
  const collections = new Map((await folder?.openAll())?.map((each) => [each.kind.name, each]));
  return records.filter(({ kind, read }) => collections.get(kind.name)?.lacks(read) ?? true);
}

/** A setting is taken if none was chosen here, or if it was chosen in the knowledge of ours. */
function settingNews(records: readonly CheckedRecord[], target: string, own: Player | undefined) {
  const taken: CheckedRecord[] = [];
  let kept = 0;
  for (const setting of itemsOf(SETTINGS, records)) {
    const held = own?.folder.collection(SETTINGS).get(setting.id);
    if (!own || !held) taken.push(placeItem(target, SETTINGS, setting));
    else if (isSameValue(held.value, setting.value)) continue;
    else if (isAhead(setting.edits ?? [], held.edits ?? [])) {
      taken.push(placeItem(target, SETTINGS, { ...setting, stamp: own.folder.stamper.stamp() }));
    } else if (!isAhead(held.edits ?? [], setting.edits ?? [])) kept++;
  }
  return { taken, kept };
}

function notesByWord(marks: readonly Mark[]): Map<string, Note[]> {
  const notes = new Map<string, Note[]>();
  for (const mark of marks) {
    if (mark.type === 'note') notes.set(mark.word, [...(notes.get(mark.word) ?? []), mark]);
  }
  return notes;
}

/** The new notes that would only rub one out, and the words that end up with a text from each side. */
function compareNotes(news: readonly CheckedRecord[], own: Player | undefined) {
  const held = notesByWord(own?.folder.collection(MARKS).all ?? []);
  const erasing: string[] = [];
  const clashes: string[] = [];
  for (const [word, theirs] of notesByWord(itemsOf(MARKS, news))) {
    const ours = held.get(word) ?? [];
    const [before, after] = [noteText(ours), noteText([...ours, ...theirs])];
    const texts = new Set(standingNotes([...ours, ...theirs]).flatMap(({ text }) => text || []));
    if (before && !after) erasing.push(...theirs.map(({ id }) => id));
    else if (texts.size > 1 && after !== before) clashes.push(word);
  }
  return { erasing, clashes };
}

/** The rounds with no word played, which must not take the place of one that is under way here. */
function emptyRounds(news: readonly CheckedRecord[], games: readonly Game[], own?: Player) {
  const begun = new Set(own?.folder.collection(LIST_ROUNDS).all.map(({ list }) => list));
  const played = new Set(games.filter(isOver).map((game) => turnOf(game)?.round));
  const rounds = itemsOf(LIST_ROUNDS, news);
  return rounds.filter(({ id, list }) => begun.has(list) && !played.has(id)).map(({ id }) => id);
}

/** What a person's records bring to the player whom they are to be. */
export async function playerNews(
  { person: { records }, target, own }: Arrival,
  hasList: (id: string) => boolean,
) {
  const logged = records.filter(
    (record) => !isGame(record) && record.kind !== PROFILE && record.kind !== SETTINGS,
  );
  const unseen = await unseenIn(own?.folder, logged);
  const games = gamesIn(records);
  const notes = compareNotes(unseen, own);
  const unwanted = new Set([...notes.erasing, ...emptyRounds(unseen, games, own)]);
  const replacedRounds = new Set(
    own?.folder.collection(LIST_ROUNDS).all.flatMap(({ replaces }) => Object.keys(replaces)),
  );
  const isNews = (game: Game) => {
    const held = own?.games.get(game.record.id);
    if (lacksItsList(game, hasList)) return false;
    if (held) return addsMoves(game, held);
    const round = turnOf(game)?.round ?? '';
    return game.record.moves.length > 0 || !(unwanted.has(round) || replacedRounds.has(round));
  };
  const settings = settingNews(records, target, own);
  const added = [
    ...games
      .filter(isNews)
      .map((game) => placeItem(target, isOver(game) ? HISTORY : UNFINISHED, game)),
    ...unseen
      .filter(({ placed }) => !unwanted.has(placed.record.id))
      .map(({ kind, read }) => placeRead(target, kind, read)),
    ...settings.taken,
  ];
  return { added, keptSettings: settings.kept, noteClashes: notes.clashes };
}
