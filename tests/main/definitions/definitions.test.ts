import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Definitions } from '../../../src/main/definitions/definitions';
import { PageCache } from '../../../src/main/definitions/page-cache';
import { Wikcionario } from '../../../src/main/definitions/wikcionario';
import { lexicon } from '../../support/context';
import { scratchFolder } from '../../support/folders';
import { pageReply, startWikcionario } from '../../support/wikcionario-server';

const DAY = 86_400_000;

async function setUp({ cacheBytes, timeoutMs } = {}) {
  const server = await startWikcionario();
  const folder = scratchFolder();
  const time = { now: 0 };
  const open = () =>
    new Definitions(
      new Wikcionario({ url: server.url, version: '1.2.3', fetch, now: () => time.now, timeoutMs }),
      new PageCache(folder, () => new Date(time.now + 100 * DAY), cacheBytes),
    );
  return { server, folder, time, open, definitions: open() };
}

test('asks for the word with its tildes, and says who is asking', async () => {
  const { server, definitions } = await setUp();
  expect((await definitions.lookUp('cañón')).article.title).toBe('cañón');
  expect(server.requests).toEqual([
    {
      agent: 'AdivinaLaPalabra/1.2.3',
      query: {
        action: 'query',
        format: 'json',
        prop: 'extracts',
        explaintext: '1',
        redirects: '1',
        titles: 'cañón',
      },
    },
  ]);
});

const replying =
  (status, body, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(body);

test.each([
  ['a missing page', replying(200, '{"query":{"pages":{"-1":{"title":"x","missing":""}}}}')],
  ['a bad title', replying(200, '{"query":{"pages":{"-1":{"invalid":""}}}}')],
  ['no Spanish section', replying(200, pageReply('x', '== Inglés =='))],
])('%s is missing, and is asked for once a day', async (_name, respond) => {
  const { server, open, time } = await setUp();
  server.respond = respond;
  for (time.now of [0, 1, DAY - 1]) {
    expect(await open().lookUp('mesa')).toEqual({ failure: { reason: 'missing' } });
  }
  expect(server.requests).toHaveLength(1);
  server.respond = replying(200, pageReply('mesa'));
  time.now = DAY;
  expect((await open().lookUp('mesa')).article.title).toBe('mesa');
});

test('a found page is kept for 30 days, and for longer when it cannot be renewed', async () => {
  const { server, definitions, time } = await setUp();
  await Promise.all([definitions.lookUp('mesa'), definitions.lookUp('mesa')]);
  server.respond = replying(200, pageReply('nueva'));
  const titleAt = async (now) => {
    time.now = now;
    return (await definitions.lookUp('mesa')).article.title;
  };
  expect(await titleAt(30 * DAY - 1)).toBe('mesa');
  expect(server.requests).toHaveLength(1);
  expect(await titleAt(30 * DAY)).toBe('nueva');
  server.stop();
  expect(await titleAt(90 * DAY)).toBe('nueva');
});

test.each([
  ['a redirect', replying(302, '', { Location: '/portal' }), { reason: 'redirected' }],
  ['half of the JSON', replying(200, pageReply('mesa').slice(0, 80)), { reason: 'cut' }],
  [
    'a connection dropped in the body',
    (response) => response.write('{"query"', () => setTimeout(() => response.destroy(), 50)),
    { reason: 'cut' },
  ],
  [
    'an error with status 200',
    replying(200, '{"error":{"code":"internal"}}'),
    { reason: 'server' },
  ],
  ['status 500', replying(500, 'oops'), { reason: 'server' }],
  [
    'status 429',
    replying(429, 'slow down', { 'Retry-After': '12' }),
    { reason: 'throttled', retryInSeconds: 12 },
  ],
  [
    'status 503',
    replying(503, '', { 'Retry-After': '3' }),
    { reason: 'throttled', retryInSeconds: 3 },
  ],
  ['HTML', replying(200, '<html>'), { reason: 'malformed' }],
  [
    'the wrong shape',
    replying(200, '{"query":{"pages":{"1":{"title":"x","extract":7}}}}'),
    { reason: 'malformed' },
  ],
  [
    'a reply that never ends, past 1 MB',
    (response) => response.write('x'.repeat(1_100_000)),
    { reason: 'too-large' },
  ],
  ['a dropped connection', (response) => response.destroy(), { reason: 'offline' }],
])('%s is a failure, and is not cached', async (_name, respond, failure) => {
  const { server, definitions, folder } = await setUp();
  server.respond = respond;
  expect(await definitions.lookUp('mesa')).toEqual({ failure });
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  ['no answer', () => undefined],
  ['a stalled body', (response) => response.write('{')],
])('%s times out', async (_name, respond) => {
  const { server, definitions } = await setUp({ timeoutMs: 100 });
  server.respond = respond;
  expect(await definitions.lookUp('mesa')).toEqual({ failure: { reason: 'timeout' } });
});

test('stays under ten requests a minute, and waits as long as it is told to', async () => {
  const { server, definitions, time } = await setUp();
  const results = [];
  for (const word of 'abcdefghij') results.push(await definitions.lookUp(word));
  expect(server.requests).toHaveLength(9);
  expect(results.at(-1)).toEqual({ failure: { reason: 'throttled', retryInSeconds: 60 } });

  time.now = 60_000;
  server.respond = replying(429, '', { 'Retry-After': '20' });
  await definitions.lookUp('j');
  time.now = 75_000;
  expect(await definitions.lookUp('j')).toEqual({
    failure: { reason: 'throttled', retryInSeconds: 5 },
  });
  expect(server.requests).toHaveLength(10);
});

test('a fetched entry works offline in a later run, and a damaged one is not trusted', async () => {
  const { server, definitions, open, folder } = await setUp();
  const online = await definitions.lookUp('mesa');
  server.stop();
  expect(await open().lookUp('mesa')).toEqual(online);
  writeFileSync(join(folder, readdirSync(folder)[0]), '{"title"');
  expect(await open().lookUp('mesa')).toEqual({ failure: { reason: 'offline' } });
});

test('the cache keeps to its size by dropping what was read longest ago', async () => {
  const { server, definitions, folder } = await setUp({ cacheBytes: 1700 });
  for (const word of ['uno', 'dos', 'uno', 'tres', 'uno', 'dos']) {
    await definitions.lookUp(word);
    // File times are coarse.
    await sleep(20);
  }
  expect(server.requests.map(({ query }) => query.titles)).toEqual(['uno', 'dos', 'tres', 'dos']);
  expect(
    readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0),
  ).toBeLessThanOrEqual(1700);
});

test('offline, a word gets its tildes, its other spellings and its dictionary form', async () => {
  const { server } = await setUp();
  const summary = (word) =>
    lexicon
      .lookUp(word)
      .map((spelling) => [spelling.word, ...spelling.entries.map((entry) => entry.word)]);
  expect(summary('camion')).toEqual([['camión', 'camión']]);
  expect(summary('sábana').map(([word]) => word)).toEqual(['sábana', 'sabana']);
  expect(summary('arboles')).toContainEqual(['árboles', 'árbol']);
  expect(summary('tiene')).toEqual([['tiene', 'tener']]);
  expect(server.requests).toEqual([]);
});
