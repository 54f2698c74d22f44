import { normalize } from '../words/letters';

/** Lower case, with no mark of any kind. Unlike `fold`, it makes an n of an ñ. */
export const bareLetters = (text: string): string =>
  normalize(text).normalize('NFD').replace(/\p{M}/gu, '');
