import { readdirSync, readFileSync } from 'node:fs';
import { fromRoot } from '../../scripts/paths';

const SCREEN = /customElement\('([\w-]+)'\)\s+export class \w+\s+extends \w*Screen\b/g;

/** The element of every screen in the source, whatever it is called. */
export const everyScreen = () =>
  readdirSync(fromRoot('src/renderer'), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => [...readFileSync(fromRoot('src/renderer', name), 'utf8').matchAll(SCREEN)])
    .map(([, screen]) => screen);

export const screenOn = (page) => page.evaluate(() => document.querySelector('.screen').localName);
