import fc from 'fast-check';
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { knownOverTime } from '../../../src/core/learning/my-words';
import { standingOf } from '../../../src/core/learning/schedule';
import { dealDue, dealList } from '../../../src/core/learning/dealing';
import { addDays, daysBetween } from '../../../src/core/values/calendar';
import { timeline } from '../../../src/core/values/timeline';

const day = (number) => addDays('2026-12-01', number);
const RATINGS = { right: Rating.Good, helped: Rating.Hard, wrong: Rating.Again };

/** Events are pairs of a day's number and a grade or a type. */
function standing(events, today, word = 'barco', firstStamp = 0) {
  const trail = events.map(([number, what], index) => ({
    word,
    stamp: firstStamp + index,
    day: day(number),
    [what in RATINGS ? 'grade' : 'type']: what.replace('-in-game', ''),
  }));
  return standingOf(word, timeline(trail, day(today)), day(today));
}

const events = (text) =>
  text
    .split(', ')
    .map((event) => event.split(' '))
    .map(([number, what]) => [Number(number), what]);

test.each([
  ['0 found', 'met', null],
  ['0 note', 'met', null],
  ['0 missed', 'learning', 100],
  ['0 saved', 'learning', 100],
  ['0 missed, 1 found', 'learning', 100],
  ['0 missed, 0 right', 'learning', 2],
  ['0 missed, 0 helped', 'learning', 1],
  ['0 missed, 0 wrong', 'learning', 100],
  ['0 missed, 0 wrong, 0 right', 'learning', 1],
  ['0 missed, 0 right, 2 right', 'learning', 13],
  ['0 missed, 0 right, 2 right, 13 right', 'known', 59],
  ['0 missed, 0 right, 2 right, 13 right, 20 missed', 'learning', 100],
  ['0 right, 2 right, 13 right, 56 missed, 56 right', 'learning', 59],
  ['0 right, 2 right, 13 right, 56 helped-in-game, 56 right', 'learning', 59],
  ['0 right, 2 right, 13 right, 59 right, 59 missed, 59 right, 59 right', 'learning', 62],
  ['0 right, 2 right, 13 right, 59 right, 59 wrong, 59 right', 'learning', 62],
  ['0 known, 1 wrong', 'learning', 100],
  ['0 taught, 0 right', 'learning', 2],
  ['0 missed, 1 known', 'known', null],
  ['0 missed, 1 known, 2 right', 'known', null],
  ['0 missed, 1 known, 2 missed', 'learning', 100],
  ['0 listed', 'learning', 100],
  ['0 right, 1 listed', 'learning', 2],
  ['0 known, 1 listed', 'known', null],
  ['0 removed, 1 listed', 'learning', 100],
  ['0 saved, 0 right, 1 removed', 'met', null],
])('on day 100, «%s» is %s and due on day %s', (text, status, due) => {
  expect(standing(events(text), 100)).toMatchObject({ status, due: due && day(due) });
});

test('the intervals are those of the library’s own replay, with a limit after a lapse', () => {
  const answers = fc.array(fc.tuple(fc.nat(60), fc.constantFrom('right', 'helped', 'wrong')), {
    maxLength: 12,
  });
  const scheduler = fsrs();
  fc.assert(
    fc.property(answers, (steps) => {
      let [now, card] = [0, createEmptyCard(day(0))];
      const log = [...steps, [3, 'right']].map(([gap, grade]) => {
        card = scheduler.next(card, day((now += gap)), RATINGS[grade]).card;
        if (grade === 'wrong') card.stability = Math.min(card.stability, 3);
        return [now, grade];
      });
      const expected = scheduler.next_interval(card.stability, 0);
      expect(daysBetween(day(now), standing(log, now).due)).toBe(expected);
    }),
  );
});

test.each([
  ['a year ahead, and mended', '0 missed, 365 right', 0, 2],
  ['ahead for two days, and mended', '0 missed, 365 wrong, 366 right', 0, 1],
  ['ahead from the start', '365 missed, 365 right', 5, 5],
  ['ahead once, a year later', '0 missed, 0 right, 365 right, 2 right, 13 right', 400, 59],
  ['in 1970 once', '0 missed, 0 right, -20000 right, 2 right', 2, 13],
  ['in 2017 at first, and mended', '-3400 missed, -3400 right, 0 right', 0, 2],
  ['a day back', '5 missed, 5 right, 4 right', 5, 7],
])('a clock that was %s leaves the word due on a sane day', (_, text, today, due) => {
  expect(standing(events(text), today).due).toBe(day(due));
});

test('whatever the days say, nothing throws and no word is known from the future', () => {
  const anyDay = fc.integer({ min: -20_000, max: 20_000 });
  const log = fc.array(fc.tuple(anyDay, fc.constantFrom('right', 'wrong', 'missed', 'known')));
  fc.assert(
    fc.property(log, anyDay, (trail, today) => {
      const { turns } = standing(trail, today);
      expect(turns.filter((each) => each > day(today))).toEqual([]);
    }),
  );
});

const many = (count, name, text) =>
  Array.from({ length: count }, (_, index) =>
    standing(events(text(index)), 60, `${name}${index}`, index * 10),
  );
const [old, fresh] = [
  many(40, 'old', (index) => `${40 - index} right`),
  many(30, 'new', () => '0 missed'),
];

test('a sitting takes the ten newest words and the longest overdue, twenty in all', () => {
  const { words, waiting } = dealDue([...fresh, ...old], day(60));
  const from = (name, first) => Array.from({ length: 10 }, (_, index) => name + (first - index));
  expect(words).toEqual([...from('old', 39), ...from('new', 29)]);
  expect(waiting).toBe(70);
  expect(dealDue(old, day(60)).words).toHaveLength(20);
  expect(dealDue(fresh, day(60)).words).toHaveLength(10);
});

test('a list is dealt whole and in order, and a long one by what has gone unasked longest', () => {
  const few = ['0 listed', '60 right', '60 wrong', '3 known'];
  const listed = few.map((text) => standing(events(text), 60, text, 1));
  expect(dealList(listed, 1000)).toEqual({ words: few, waiting: 4 });

  const long = [...old.slice(1, 21), ...fresh.slice(0, 2)];
  const names = (standings) => standings.map(({ word }) => word);
  expect(dealList(long, 1000).words).toEqual(names([...old.slice(1, 19), ...fresh.slice(0, 2)]));
  expect(dealList(long, 15)).toEqual({ words: ['old1', 'new0', 'new1'], waiting: 3 });
});

test('the chart rises and falls with the words known', () => {
  const words = ['3 known', '4 known, 6 missed', '5 missed'].map((text) =>
    standing(events(text), 7),
  );
  const points = knownOverTime(words, day(7));
  expect(points.map(({ count }) => count)).toEqual([0, 0, 0, 1, 2, 2, 1, 1]);
  expect(points.at(-1).day).toBe(day(7));
  expect(knownOverTime(words, day(5000)).length).toBeLessThan(33);
});
