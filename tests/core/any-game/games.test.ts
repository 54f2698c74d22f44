import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../../../scripts/paths';
import { cazaletrasStats } from '../../../src/core/games/cazaletras/stats';
import { isOver, replay } from '../../../src/core/any-game/games';
import { readGame } from '../../../src/core/any-game/read-game';
import { formatShare } from '../../../src/renderer/text/format';
import { lexicon } from '../../support/context';
import { adivinaRecord, cazaletrasSetup } from '../../support/records';

test.each([
  [3, 'sol', 'mar'],
  [9, 'refrigerador', 'frigorificos'],
])('a stored round of %i tries ends at its own last try', (tries, secret, miss) => {
  const after = (count) =>
    readGame(adivinaRecord(secret, Array(count).fill(miss), { setup: { tries } }));
  expect([isOver(after(tries - 1)), after(tries).state.outcome]).toEqual([false, 'out-of-tries']);
});

test('a stored Ahorcado ends at its own last miss', () => {
  const setup = {
    game: 'ahorcado',
    mode: 'solo',
    topic: null,
    clueHidden: false,
    secret: 'sol',
    misses: 3,
  };
  const moves = [...'abc'].map((letter) => ({ type: 'letter', letter }));
  expect(readGame({ ...adivinaRecord('perro', moves), setup }).state.outcome).toBe('out-of-tries');
});

test("the computer's words in Cazaletras are not the player's", () => {
  const players = [
    { name: 'Ana', level: null },
    { name: 'Bit', level: 'easy' },
  ];
  const setup = cazaletrasSetup(players);
  const moves = [
    { type: 'deal', grid: 'pinguinoosazapatoverlocde' },
    { type: 'word', cells: [8, 9, 10], best: null },
    { type: 'word', cells: [17, 18, 19], best: null },
  ];
  const match = replay({ ...adivinaRecord('perro', moves), setup });
  expect([match.state.turns.length, cazaletrasStats([match], lexicon).words]).toEqual([2, 1]);
});

test('a share reads 100 only for all, and 0 only for none', () => {
  expect([249, 250, 1, 0].map((wins) => parseInt(formatShare(wins, 250)))).toEqual([99, 100, 1, 0]);
});

test('the linter keeps shared code from naming a game or reading a set-up', async () => {
  const eslint = new ESLint({ cwd: ROOT, overrideConfig: tseslint.configs.disableTypeChecked });
  const objects = async (code, filePath = 'src/core/any-game/games.ts') => {
    const [{ messages }] = await eslint.lintText(code, { filePath });
    return messages.some(({ ruleId }) => ruleId === 'no-restricted-syntax');
  };
  for (const code of [
    "import '../games/ahorcado/rules';",
    "view.game === 'cazaletras';",
    "'secret' in record.setup;",
    'setup.secrets;',
  ]) {
    expect(
      [await objects(code), await objects(code, 'src/core/games/adivina/rules.ts')],
      code,
    ).toEqual([true, false]);
  }
  expect(await objects('record.setup.game;')).toBe(false);
});
