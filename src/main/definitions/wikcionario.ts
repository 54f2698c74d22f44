import type { LookupFailure } from '../../core/words/definition';
import { readReply, type PageResult } from './read-reply';

export const WIKCIONARIO_URL = 'https://es.wiktionary.org/w/api.php';

const TIMEOUT_MS = 5000;
const MAX_REPLY_BYTES = 1_000_000;
/** Wikimedia allows ten a minute to a client that names no contact. */
const REQUESTS_A_MINUTE = 9;
const MINUTE_MS = 60_000;

export interface WikcionarioOptions {
  url: string;
  version: string;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  /** Monotonic milliseconds. */
  now: () => number;
  timeoutMs?: number;
}

/** Null once the body passes the limit, without reading the rest. */
async function readLimited({ body }: Response): Promise<string | null> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = body?.getReader();
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    size += next.value.length;
    if (size > MAX_REPLY_BYTES) return null;
    chunks.push(next.value);
  }
  return Buffer.concat(chunks).toString('utf8');
}

/** Electron's fetch tells these apart only in words. */
function failureOf(error: unknown): LookupFailure {
  const message = String(error);
  if (/redirect/i.test(message)) return { reason: 'redirected' };
  if (/ERR_(?:CERT|SSL)/.test(message)) return { reason: 'insecure' };
  if (/ERR_INVALID_(?:HTTP_)?RESPONSE|ERR_RESPONSE_HEADERS/.test(message))
    return { reason: 'malformed' };
  return { reason: 'offline' };
}

export class Wikcionario {
  private answeredAt: number[] = [];
  private quietUntil = 0;

  constructor(private readonly options: WikcionarioOptions) {}

  async fetchPage(title: string): Promise<PageResult> {
    const now = this.options.now();
    this.answeredAt = this.answeredAt.filter((time) => now - time < MINUTE_MS);
    const oldest = this.answeredAt.at(-REQUESTS_A_MINUTE) ?? -Infinity;
    const waitMs = Math.max(this.quietUntil, oldest + MINUTE_MS) - now;
    if (waitMs > 0) {
      return { failure: { reason: 'throttled', retryInSeconds: Math.ceil(waitMs / 1000) } };
    }

    this.answeredAt.push(now);
    const result = await this.request(title);
    const failure = 'failure' in result ? result.failure : null;
    if (failure?.reason === 'offline') this.answeredAt.pop();
    if (failure?.reason === 'throttled') {
      this.quietUntil = this.options.now() + failure.retryInSeconds * 1000;
    }
    return result;
  }

  private async request(title: string): Promise<PageResult> {
    const abort = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    // A race, because Electron's fetch does not always pass an abort on to a stalled body.
    const timeout = new Promise<PageResult>((resolve) => {
      const giveUp = () => resolve({ failure: { reason: 'timeout' } });
      timer = setTimeout(giveUp, this.options.timeoutMs ?? TIMEOUT_MS);
    });
    try {
      return await Promise.race([this.download(title, abort.signal), timeout]);
    } catch (error) {
      return { failure: failureOf(error) };
    } finally {
      clearTimeout(timer);
      abort.abort();
    }
  }

  private async download(title: string, signal: AbortSignal): Promise<PageResult> {
    const url = new URL(this.options.url);
    const query = {
      action: 'query',
      format: 'json',
      prop: 'extracts',
      explaintext: '1',
      redirects: '1',
    };
    for (const [name, value] of Object.entries({ ...query, titles: title })) {
      url.searchParams.set(name, value);
    }
    const response = await this.options.fetch(url.href, {
      signal,
      credentials: 'omit',
      cache: 'no-store',
      redirect: 'manual',
      headers: { 'User-Agent': `AdivinaLaPalabra/${this.options.version}` },
    });
    const body = await readLimited(response).catch(() => undefined);
    if (body === undefined) return { failure: { reason: 'cut' } };
    if (body === null) return { failure: { reason: 'too-large' } };
    return readReply(response.status, response.headers.get('Retry-After'), body);
  }
}
