import { expect, test } from 'vitest';
import { overviewOf } from '../../src/core/play/daily-overview';
import { dayStatus } from '../../src/renderer/screens/daily/day-status';

const DAY = '2026-12-25';
const lost = { [DAY]: { id: 'abcdef01', state: 'lost', score: 6, onTime: true } };

test.each([
  ['another of its puzzles can still keep it', {}, DAY, 'begun'],
  ['all its puzzles are lost', lost, DAY, 'lost'],
  ['it has ended', {}, '2026-12-26', 'lost'],
])('the calendar marks a day with a loss when %s', (_when, rueda, today, state) => {
  expect(dayStatus(overviewOf({ 'adivina-5': lost, rueda }, today), DAY).state).toBe(state);
});
