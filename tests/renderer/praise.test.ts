import { expect, test } from 'vitest';
import { streakMoment } from '../../src/renderer/play/streak-moment';
import { praiseFor } from '../../src/renderer/text/praise';

const IDS = [...'abcdefghijkl'];

test('no two numbers of tries share a line of praise, and the lines vary from game to game', () => {
  const lines = [0, 1, 2, 3, 4, 5].map(
    (misses) => new Set(IDS.map((id) => praiseFor(misses, 5, id))),
  );
  const all = lines.flatMap((each) => [...each]);
  expect(new Set(all).size).toBe(all.length);
  expect(lines.slice(1).every(({ size }) => size > 2)).toBe(true);
  expect(lines[5]).toContain('¡Por los pelos!');
});

test('only some lengths of a streak have a moment', () => {
  const days = Array.from({ length: 400 }, (_, index) => index + 1);
  expect(days.filter(streakMoment)).toEqual([7, 30, 100, 200, 300, 365, 400]);
});
