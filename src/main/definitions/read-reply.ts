import * as v from 'valibot';
import type { LookupFailure } from '../../core/words/definition';
import { parseJson } from '../files/json';

const DEFAULT_WAIT_SECONDS = 60;
const MAX_WAIT_SECONDS = 3600;

export interface Page {
  title: string;
  extract: string;
}

export type PageResult = { page: Page } | { failure: LookupFailure };

export const PageSchema = v.object({ title: v.string(), extract: v.string() });
const ErrorSchema = v.object({ error: v.object({ code: v.string() }) });
const QuerySchema = v.object({ query: v.object({ pages: v.record(v.string(), v.unknown()) }) });
const AbsentSchema = v.union([
  v.object({ missing: v.string() }),
  v.object({ invalid: v.string() }),
]);

export function readReply(status: number, retryAfter: string | null, body: string): PageResult {
  const reply = parseJson(body);
  const errorCode = v.is(ErrorSchema, reply) ? reply.error.code : null;
  const isThrottled =
    status === 429 || (status === 503 && retryAfter) || errorCode === 'ratelimited';
  if (isThrottled) {
    const seconds = /^\d+$/.test(retryAfter ?? '') ? Number(retryAfter) : DEFAULT_WAIT_SECONDS;
    return {
      failure: { reason: 'throttled', retryInSeconds: Math.min(seconds, MAX_WAIT_SECONDS) },
    };
  }
  if (status >= 300 && status < 400) return { failure: { reason: 'redirected' } };
  if (errorCode !== null || status !== 200) return { failure: { reason: 'server' } };
  // With no length stated, a body that stops short looks whole until it is read.
  const isJsonStart = /^\s*(?:\{|$)/.test(body);
  if (isJsonStart && !v.is(v.looseObject({}), reply)) return { failure: { reason: 'cut' } };

  const [page] = v.is(QuerySchema, reply) ? Object.values(reply.query.pages) : [];
  if (v.is(AbsentSchema, page)) return { failure: { reason: 'missing' } };
  const found = v.safeParse(PageSchema, page);
  return found.success ? { page: found.output } : { failure: { reason: 'malformed' } };
}
