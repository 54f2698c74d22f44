import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

export const SCHEME = 'app';
export const ORIGIN = `${SCHEME}://adivina`;
export const START_URL = `${ORIGIN}/index.html`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  'trusted-types lit-html',
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
};

/** Plain names only: no dot segments, escapes, backslashes or drive letters can match. */
const OWN_FILE = /^(?:\/[\w-]+)+\.\w+$/;

/** One of the renderer's built files, or null for anything else. */
export async function readAppFile(folder: string, path: string) {
  const type = TYPES[extname(path)];
  if (!type || !OWN_FILE.test(path)) return null;
  const body = await readFile(join(folder, path)).catch(() => null);
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
  };
  return body && { body, headers };
}
