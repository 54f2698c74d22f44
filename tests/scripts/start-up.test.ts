import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { nodeBundle, pageBundle } from '../../scripts/build/app';

// The tests' own value would have Lit's development build bundled.
beforeAll(() => void vi.stubEnv('NODE_ENV', 'production'));
afterAll(() => void vi.unstubAllEnvs());

/** The chunks that load with the entry, and the modules in those and in all of them. */
async function startUpOf(config) {
  const { output } = await build({ ...config, build: { ...config.build, write: false } });
  const chunks = output.filter(({ type }) => type === 'chunk');
  const first = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of first) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  const modulesIn = (some) => some.flatMap(({ modules }) => Object.keys(modules));
  return {
    kilobytes: [...first].reduce((sum, { code }) => sum + code.length, 0) / 1000,
    atStart: modulesIn([...first]),
    all: modulesIn(chunks),
  };
}

describe.each([
  {
    name: 'main',
    config: nodeBundle('src/main/index.ts', 'main'),
    mostKilobytes: 220,
    later: [
      /core\/paper\/(?!options)/,
      /core\/lists\/reading\/(?!preview)/,
      /core\/spelling\/(rules|lessons|hiding)/,
      /core\/words\/(consult|explain)\.ts/,
      /main\/(definitions|paper|speech|transfer)\//,
      /main\/learning\/(?!stored-sittings)/,
      /main\/lists\/(page|read-source|suggestions)/,
      /main\/shell\/(pdf|self-test)/,
      /node_modules\/(?!birpc|valibot)/,
    ],
  },
  {
    name: 'the window',
    config: pageBundle('index.html'),
    mostKilobytes: 115,
    later: [
      /(?<!\/menu)-screen\.ts/,
      /core\/(spelling|paper|learning)\//,
      /core\/words\/conjugation/,
      /renderer\/components\/(asking|board|charts|entry|paper|speech|typing)\/.*\.ts/,
      /renderer\/screens\/(dictionary|paper|transfer)\//,
    ],
  },
])('before the menu, $name', ({ config, mostKilobytes, later }) => {
  let bundle;
  beforeAll(async () => (bundle = await startUpOf(config)), 120_000);

  test.each(later)('does not load %s', (pattern) => {
    const matching = (modules) => modules.filter((module) => pattern.test(module));
    expect(matching(bundle.all)).not.toEqual([]);
    expect(matching(bundle.atStart)).toEqual([]);
  });

  test(`loads under ${mostKilobytes} kB of script`, () => {
    expect(bundle.kilobytes).toBeLessThan(mostKilobytes);
  });
});
