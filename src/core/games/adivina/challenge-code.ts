import { ALPHABET } from '../../words/letters';
import { WORD_LENGTHS } from '../../words/lexicon';
import { accept, refuse, type Decision } from '../../play/decision';
import { TIME_LIMITS, type TimeLimit } from './limits';

// Codes are a public format, described in docs/stored-data.md: no constant here may change.
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 12;
const PAYLOAD_BITS = 40;
const CHECK_BITS = 20n;
const CHECK_POLYNOMIAL = 0x1c1acfn;
const MULTIPLIER = 0x9e3779b97fn;
const INVERSE = 0x4c19bc067fn;

export const MAX_MESSAGE_LENGTH = 5000;

export interface CodeRefusal {
  reason: 'code-missing' | 'code-mistyped';
}

export interface Challenge {
  /** Folded. */
  word: string;
  limit: TimeLimit;
  /** Picks a spelling: the vowel with the tilde, counting from the end, or 0 for none. */
  tilde?: number;
}

/*
 * The tilde is a mark of 1 to 5 in room that the first codes left at zero: its low bit above the
 * four time limits, and the rest above the letters.
 */
export const FURTHEST_TILDE = 4;
const LIMITS = 4;
const LETTERS = 27 ** 7;

/** Its own inverse given the inverse factor. It hides the word from a glance, nothing more. */
function scramble(value: bigint, factor: bigint): bigint {
  const mixHalves = (bits: bigint) => bits ^ (bits >> 20n);
  return mixHalves(BigInt.asUintN(PAYLOAD_BITS, mixHalves(value) * factor));
}

/** A CRC: it catches every mistake confined to four neighbouring characters. */
function checksum(payload: bigint): bigint {
  let remainder = (payload | (1n << BigInt(PAYLOAD_BITS))) << CHECK_BITS;
  for (let bit = BigInt(PAYLOAD_BITS); bit >= 0n; bit--) {
    if ((remainder >> (bit + CHECK_BITS)) & 1n) remainder ^= CHECK_POLYNOMIAL << bit;
  }
  return remainder;
}

export function encodeChallenge({ word, limit, tilde = -1 }: Challenge): string {
  const letters = [...word].reduce((sum, letter) => sum * 27 + ALPHABET.indexOf(letter), 0);
  const mark = tilde + 1;
  const high = (mark >> 1) * LETTERS + letters;
  const low = (mark & 1) * LIMITS + TIME_LIMITS.indexOf(limit);
  const plain = (high * 4 + (word.length - 5)) * 8 + low;
  const payload = scramble(BigInt(plain), MULTIPLIER);
  const digits = ((payload << CHECK_BITS) | checksum(payload))
    .toString(32)
    .padStart(CODE_LENGTH, '0')
    .replace(/./g, (digit) => DIGITS.charAt(parseInt(digit, 32)));
  return `RETO${digits.replace(/.{4}/g, '-$&')}`;
}

function decodeDigits(typed: string): Challenge | null {
  const digits = typed
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  if (digits.includes('U')) return null;
  const value = [...digits].reduce((sum, digit) => sum * 32n + BigInt(DIGITS.indexOf(digit)), 0n);
  const payload = value >> CHECK_BITS;
  if (checksum(payload) !== BigInt.asUintN(Number(CHECK_BITS), value)) return null;

  const plain = Number(scramble(payload, INVERSE));
  const limit = TIME_LIMITS[plain % LIMITS];
  const length = WORD_LENGTHS[Math.floor(plain / 8) % 4];
  const high = Math.floor(plain / 32);
  const letters = high % LETTERS;
  const tilde = Math.floor(high / LETTERS) * 2 + Math.floor((plain % 8) / LIMITS) - 1;
  if (tilde > FURTHEST_TILDE) return null;
  if (limit === undefined || length === undefined || letters >= 27 ** length) return null;
  const word = letters
    .toString(27)
    .padStart(length, '0')
    .replace(/./g, (digit) => ALPHABET.charAt(parseInt(digit, 27)));
  return tilde < 0 ? { word, limit } : { word, limit, tilde };
}

const GAP = '[\\s\\p{Pd}\\p{Cf}>]*';
const BODY = `((?:${GAP}[0-9A-Z]){${CODE_LENGTH}})(?![0-9A-Z])`;
// A lookahead, because the word «reto» in a message can overlap the code that follows it.
const CODE_IN_MESSAGE = new RegExp(`(?=R${GAP}E${GAP}T${GAP}O${BODY})`, 'gu');
const BARE_CODE = new RegExp(`^${BODY}${GAP}$`, 'gu');

/** Finds the code in a message, whatever its case, spaces or line breaks. */
export function decodeChallenge(message: string): Decision<Challenge, CodeRefusal> {
  const text = message.normalize('NFKC').toUpperCase();
  const candidates = [...text.matchAll(CODE_IN_MESSAGE), ...text.matchAll(BARE_CODE)];
  for (const [, digits = ''] of candidates) {
    const challenge = decodeDigits(digits);
    if (challenge) return accept(challenge);
  }
  const looksLikeOne = candidates.length > 0 || /RETO\s*\p{Pd}|\w{3}-\w{3}/u.test(text);
  return refuse({ reason: looksLikeOne ? 'code-mistyped' : 'code-missing' });
}
