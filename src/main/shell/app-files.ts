import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';

export const SCHEME = 'app';
const ORIGIN = `${SCHEME}://adivina`;
export const START_URL = `${ORIGIN}/index.html`;
/** A host has one zoom for all its windows, and the player's text size must not reach paper. */
const PAPER_ORIGIN = `${SCHEME}://paper`;
export const PAPER_URL = `${PAPER_ORIGIN}/paper.html`;

export const isAppAddress = (url: string): boolean =>
  [ORIGIN, PAPER_ORIGIN].some((origin) => url.startsWith(`${origin}/`));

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
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
};

/** Plain names only: no dot segments, escapes, backslashes or drive letters can match. */
const OWN_FILE = /^(?:\/[\w-]+)+\.\w+$/;

/** One of the renderer's built files, or null for anything else. */
export function readAppFile(folder: string, path: string) {
  const type = TYPES[extname(path)];
  if (!type || !OWN_FILE.test(path)) return null;
  const body = existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : null;
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
  };
  return body && { body, headers };
}
