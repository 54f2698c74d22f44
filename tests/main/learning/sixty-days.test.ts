import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../src/core/values/random';
import { ALL, DUE, NEW, openLearner } from '../../support/learner';
import { adivinaGame, GIVE_UP } from '../../support/records';

const dayOf = (date) => new Date(Date.UTC(2026, 11, date)).toISOString().slice(0, 10);
const RATINGS = { right: Rating.Good, helped: Rating.Hard, wrong: Rating.Again };

/** What should be, kept as it happens with the library's own cards and nothing of the app's. */
class Tally {
  scheduler = fsrs();
  words = new Map();
  knownOn = new Map();

  answer(word, grade, date) {
    const held = this.words.get(word)?.card ?? createEmptyCard(dayOf(date));
    const { card } = this.scheduler.next(held, dayOf(date), RATINGS[grade]);
    if (grade === 'wrong') card.stability = Math.min(card.stability, 3);
    const interval = grade === 'wrong' ? 0 : this.scheduler.next_interval(card.stability, 0);
    const status = interval >= 21 ? 'known' : 'learning';
    this.words.set(word, { card, status, due: date + interval, seen: date });
  }

  know(word) {
    this.words.set(word, { ...this.words.get(word), status: 'known', due: null });
  }

  count(wanted) {
    return [...this.words.values()].filter(wanted).length;
  }

  dueOn(date) {
    return this.count(({ due }) => due !== null && due <= date);
  }
}

test('sixty days of a learner who forgets agree with a tally kept apart', async () => {
  const random = seededRandom(23);
  const tally = new Tally();
  const happened = { lapses: 0, losses: 0, skips: 0, restarts: 0 };
  let app = await openLearner({ date: 1 });
  await app.plan({ perDay: 5, topics: ['comida', 'hogar'] });

  async function sit(source, date) {
    const firstGrades = new Map();
    const confused = new Set();
    let view = await app.start(source);
    while (view.step) {
      // The learner's memory, which the view does not have.
      const [{ word }] = app.learner.opened.sitting.steps;
      const { task, choices } = view.step;
      if (task === 'show' && random() < 0.1) {
        view = await app.act({ type: 'known' });
        tally.know(word);
        happened.skips++;
        continue;
      }
      if (task === 'choose') {
        const picked = random() < 0.85 ? word : pick(choices, random);
        if (picked !== word) confused.add(word);
        await app.type(picked);
      }
      if (task === 'type') {
        const gap = date - (tally.words.get(word)?.seen ?? date);
        const isRecalled = random() < 0.95 - gap / 60;
        const isHinted = random() < 0.1 && word.length > 1;
        if (isHinted) await app.act({ type: 'hint' });
        await (isRecalled ? app.type(word) : app.act({ type: 'giveUp' }));
        const isHelped = isHinted || (confused.has(word) && !firstGrades.has(word));
        const grade = !isRecalled ? 'wrong' : isHelped ? 'helped' : 'right';
        tally.answer(word, grade, date);
        if (!firstGrades.has(word)) firstGrades.set(word, grade);
        happened.lapses += Number(!isRecalled);
      }
      view = await app.act({ type: 'next' });
      if (view.step && random() < 0.02) {
        app = await openLearner({ folder: app.folder, date });
        view = await app.start(source);
        happened.restarts++;
      }
    }
    const { results, waiting } = view.summary;
    expect(new Map(results.map(({ word, grade }) => [word.word, grade]))).toEqual(firstGrades);
    expect(waiting).toBe(tally.dueOn(date));
    return results.length;
  }

  async function loseOne(date) {
    const asked = [...tally.words].filter(([word, { card }]) => card && /^[a-z]{5}$/.test(word));
    if (asked.length === 0) return;
    const [word] = pick(asked, random);
    const { record, state } = adivinaGame(word, [GIVE_UP]);
    await app.games.save({ record: { ...record, startedOn: dayOf(date) }, state });
    tally.answer(word, 'wrong', date);
    happened.losses++;
  }

  async function check(date) {
    const known = tally.count(({ status }) => status === 'known');
    tally.knownOn.set(dayOf(date), known);
    const overview = await app.learner.overview();
    const later = [...tally.words.values()].map(({ due }) => due).filter((due) => due > date);
    expect(overview).toMatchObject({
      counts: { met: 0, known, learning: tally.words.size - known },
      due: tally.dueOn(date),
      nextDay: later.length > 0 ? dayOf(Math.min(...later)) : null,
    });
    expect(await app.learner.countDue()).toBe(tally.dueOn(date));
    expect(overview.known).toEqual(
      overview.known.map(({ day }) => ({ day, count: tally.knownOn.get(day) ?? 0 })),
    );
    expect((await app.course()).begun).toBe(tally.words.size);
    const { words } = await app.learner.find(ALL);
    const expected = [...tally.words].map(([word, { status, due, card, seen }]) => [
      word,
      // A word that was last missed is wanted today, however long ago that was.
      { status, due: due && dayOf(card && due === seen ? date : due) },
    ]);
    expect(new Map(words.map(({ word, status, due }) => [word, { status, due }]))).toEqual(
      new Map(expected),
    );
  }

  for (let date = 1; date <= 60; date++) {
    app.clock.date = date;
    await check(date);
    const isAway = (date >= 30 && date < 37) || random() < 0.15;
    if (isAway) continue;
    if (random() < 0.4) await loseOne(date);
    if (date > 1) expect((await app.course()).dueFirst).toBe(tally.dueOn(date));
    while (tally.dueOn(date) > 0) expect(await sit(DUE, date)).toBeGreaterThan(0);
    expect(await sit(NEW, date)).toBe(5);
    expect((await app.course()).taughtToday).toBe(5);
    if (random() < 0.2) await loseOne(date);
    await check(date);
  }

  expect(tally.count(({ status, card }) => card && status === 'known')).toBeGreaterThan(30);
  expect(Math.min(...Object.values(happened))).toBeGreaterThan(10);
}, 120_000);
