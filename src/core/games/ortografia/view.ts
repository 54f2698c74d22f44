import { GAP, withGaps } from '../../asking/gaps';
import { turnView, type ListTurn } from '../../lists/list-turn';
import { masked, withCapitals, type Item } from '../../spelling/item';
import { firstAnswers, turnsOf } from './attempts';
import type { Asked, State, View } from './types';

export const isOver = ({ queue, isGivenUp }: State): boolean => isGivenUp || queue.length === 0;

export const currentItem = ({ setup, queue }: State): Item | undefined =>
  setup.items[queue[0] ?? -1];

const shownWord = ({ word }: Item, turn?: ListTurn): string =>
  withCapitals(word, turn?.written ?? word);

function askedOf(state: State, item: Item, turn?: ListTurn): Asked {
  const { word, sentence, meaning, gaps, parts } = item;
  const shown = shownWord(item, turn);
  const gapped = sentence && withGaps(sentence, word);
  const opensSentence = gapped?.replace(/^[¿¡]/, '').startsWith(GAP);
  const cased = opensSentence ? shown.charAt(0).toUpperCase() + shown.slice(1) : shown;
  return {
    masked: masked(cased, gaps),
    doubts: gaps.map(({ kind }) => kind),
    alikes:
      parts.length > 1 ? [] : parts.flatMap(({ alikes }) => alikes.map(({ word }) => word)).sort(),
    sentence: gapped,
    meaning: meaning ? { text: withGaps(meaning, word), isOfHeadword: item.isForm } : null,
    clue: turn?.clue
      ? { text: withGaps(turn.clue, word, turn.forms), isShown: turn.isClueShown }
      : null,
    dictated: state.setup.isDictated ? { word: shown, sentence: sentence ?? meaning } : null,
    isAgain: state.answers.some((answer) => answer.item === state.queue[0]),
  };
}

export function view(state: State): View {
  const { setup, answers, isCopying, queue } = state;
  const { source, items, isDictated } = setup;
  const turns = turnsOf(state);
  const over = isOver(state);
  const current = over ? null : (queue[0] ?? null);
  const [item, turn] = [items[current ?? -1], turns[current ?? -1]];
  const last = answers.at(-1);
  const lastItem = items[last?.item ?? -1];
  const firsts = firstAnswers(state).map((answer) => answer?.isRight ?? null);
  const listed = turn ?? turns.at(-1);
  // A word that is asked again at once is not left on the screen.
  const isDone = last && lastItem && !isCopying && last.item !== current;
  return {
    game: 'ortografia',
    practice: source.kind === 'list' ? null : source,
    list: listed ? turnView(listed, false) : null,
    isDictated,
    step: answers.length * 2 - Number(isCopying),
    firsts,
    current,
    asked: item && !isCopying ? askedOf(state, item, turn) : null,
    miss:
      item && isCopying ? { item, word: shownWord(item, turn), typed: last?.typed ?? '' } : null,
    done: isDone
      ? {
          word: shownWord(lastItem, turns[last.item]),
          wasCopied: !last.isRight,
          wasRare: lastItem.parts.some(({ rare }) => rare.includes(last.typed)),
        }
      : null,
    results: over
      ? items.map((item, index) => ({
          word: shownWord(item, turns[index]),
          isRight: firsts[index] ?? null,
        }))
      : null,
  };
}
