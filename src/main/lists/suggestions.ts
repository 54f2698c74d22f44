import type { Suggestion } from '../../bridge/list-channels';
import { meetingsIn } from '../../core/learning/trails';
import { shortened } from '../../core/lists/entries';
import { ourClue } from '../../core/lists/our-clue';
import { wordOf } from '../../core/lists/played-form';
import { LIST_LIMITS, type ListEntry } from '../../core/lists/word-list';
import { shuffled, type Random } from '../../core/values/random';
import { isPhrase, SECRET_PARTS_OF_SPEECH } from '../../core/words/entry';
import { fold } from '../../core/words/letters';
import type { EntryFilter, Lexicon } from '../../core/words/lexicon';
import type { Player } from '../players/player';
import { ANSWERS } from '../store/kinds';

/** The most used first. None is of one region or register, since a class may be anywhere. */
function ofTopic(filter: EntryFilter, lexicon: Lexicon): ListEntry[] {
  const rank = new Map(lexicon.byUse().map((word, place) => [word, place]));
  return lexicon
    .entries(filter)
    .filter(
      ({ word, labels }) =>
        labels.length === 0 && !isPhrase(word) && !lexicon.isOffensive(fold(word)),
    )
    .filter(({ partOfSpeech }) => SECRET_PARTS_OF_SPEECH.some((part) => part === partOfSpeech))
    .sort((one, other) => (rank.get(one.word) ?? 0) - (rank.get(other.word) ?? 0))
    .map(({ word, article, definition }) => ({
      written: article ? `${article} ${word}` : word,
      clue: definition,
    }));
}

/** In games or in the review, the latest first. */
async function missedBy(player: Player): Promise<ListEntry[]> {
  const [answers] = await Promise.all([player.folder.open(ANSWERS), player.games.ready()]);
  const lost = meetingsIn(player.games.finished, player.summary).filter(
    (event) => 'type' in event && event.type === 'missed',
  );
  return [...lost, ...answers.all.filter(({ grade }) => grade === 'wrong')]
    .sort((one, other) => other.stamp - one.stamp)
    .map((event) => ({
      written: ('written' in event ? event.written : undefined) ?? event.word,
      clue: ('clue' in event ? event.clue : undefined) ?? '',
    }));
}

/** Entries with which to start a list, or to go on with one. */
export async function suggestedEntries(
  { from, count, without }: Suggestion,
  player: Player,
  lexicon: Lexicon,
  random: Random,
): Promise<ListEntry[]> {
  const taken = new Set(without);
  const fresh = (from ? ofTopic(from, lexicon) : await missedBy(player)).filter(({ written }) => {
    const word = wordOf(written);
    return word !== null && !taken.has(word) && taken.add(word);
  });
  // Two lists of one topic differ, and both keep to its common words.
  return (from ? shuffled(fresh.slice(0, count * 2), random) : fresh)
    .slice(0, count)
    .map(({ written, clue }) => ({
      written,
      clue: shortened(clue || (ourClue(written, lexicon) ?? ''), LIST_LIMITS.clue),
    }));
}
