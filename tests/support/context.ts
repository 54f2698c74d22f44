import { fromRoot } from '../../scripts/paths';
import { Scout } from '../../src/core/games/cazaletras/scout';
import { seededRandom } from '../../src/core/values/random';
import { DEFAULT_SETTINGS } from '../../src/core/players/settings';
import { Dictionaries } from '../../src/main/dictionaries/dictionaries';

export const lexicon = new Dictionaries(fromRoot('dictionaries'));

export const allWords = () => lexicon.packed();
export const realScout = () => new Scout(allWords());

/** The real scout, on this thread. */
export const scout = Object.fromEntries(
  ['bestWord', 'commonWord', 'wordToShow', 'deal', 'chooseWord'].map((name) => [
    name,
    async (...details) => realScout()[name](...details),
  ]),
);

export const contextWith = ({ settings = {}, ...others } = {}) => ({
  lexicon,
  background: scout,
  random: seededRandom(1),
  today: '2026-12-25',
  settings: { ...DEFAULT_SETTINGS, ...settings },
  players: [],
  finished: () => [],
  ...others,
});

/** Drives a game's rules directly. `act` returns the refusal, or null. */
export function tableFor(rules, setup, context = contextWith()) {
  const table = {
    state: rules.start(setup),
    get view() {
      return rules.view(table.state, lexicon);
    },
    async act(action) {
      const decision = await rules.decide(table.state, action, context);
      if (decision.refusal) return decision.refusal;
      table.state = rules.apply(table.state, { ...decision.accepted, at: 0 });
      return null;
    },
  };
  return table;
}
