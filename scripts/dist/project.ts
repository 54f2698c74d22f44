import { readFileSync } from 'node:fs';
import type { Configuration } from 'electron-builder';
import { parse } from 'yaml';
import { fromRoot } from '../paths';

export { default as manifest } from '../../package.json';

export const builderConfig = (): Configuration =>
  parse(readFileSync(fromRoot('electron-builder.yml'), 'utf8')) as Configuration;

/** Where electron-builder leaves the Linux app that it then archives. */
export const UNPACKED_FOLDER = fromRoot(
  'dist',
  process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
);
