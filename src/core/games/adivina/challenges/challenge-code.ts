import { ALPHABET } from '../../../words/letters';
import { WORD_LENGTHS } from '../../../words/lexicon';
import { accept, refuse, type Decision } from '../../../values/decision';
import { TIME_LIMITS, type TimeLimit } from '../limits';

// Codes are a public format, described in docs/stored-data.md: no constant here may change.
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 12;
const PAYLOAD_BITS = 40;
const CHECK_BITS = 20n;
const CHECK_POLYNOMIAL = 0x1c1acfn;
const MULTIPLIER = 0x9e3779b97fn;
const INVERSE = 0x4c19bc067fn;

export const MAX_MESSAGE_LENGTH = 100_000;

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

const ANY_SPACING = `(?: ?[0-9A-Z]){${CODE_LENGTH}}(?![0-9A-Z])`;
// Without «RETO», only in its three groups: a long text would pass the check somewhere by chance.
const IN_GROUPS = '(?<![0-9A-Z])(?=((?:[0-9A-Z]{4} ?){2}[0-9A-Z]{4})(?![0-9A-Z]))';
// Lookaheads, because the words of a message can overlap the code that follows them.
const FORMS = [`(?=R ?E ?T ?O(${ANY_SPACING}))`, `^(${ANY_SPACING}) ?$`, IN_GROUPS].map(
  (form) => new RegExp(form, 'g'),
);

const USUAL_SHAPE = /RETO-(\w{3,5}-\w{3,5}-\w{3,5})(?!\w)/g;
/** Its prefix and a dash, groups joined by one, or three groups with a digit among them. */
const LOOKS_LIKE_A_CODE =
  /RETO\s*\p{Pd}|\w{3}\p{Pd}\w{3}|(?=.{0,13}\d)(?:[0-9A-Z]{4}[^0-9A-Z]?){3}/iu;

export interface FoundCodes {
  /** In the message's order, each once. */
  challenges: Challenge[];
  /** How many have a code's usual shape and fail its check. */
  mistyped: number;
}

/** Finds the codes in a message, whatever their case and whatever stands between their characters. */
export function findChallenges(message: string): FoundCodes {
  const written = message.normalize('NFKC').toUpperCase();
  const text = written.replace(/[^\p{L}\p{N}]+/gu, ' ');
  const found = FORMS.flatMap((form) => [...text.matchAll(form)])
    .sort((a, b) => a.index - b.index)
    .flatMap(([, digits = '']) => decodeDigits(digits) ?? []);
  const challenges = [...new Map(found.map((each) => [encodeChallenge(each), each])).values()];
  const damaged = [...written.matchAll(USUAL_SHAPE)].filter(([, code = '']) => !decodeDigits(code));
  return { challenges, mistyped: damaged.length };
}

/** The first code in a message. */
export function decodeChallenge(message: string): Decision<Challenge, CodeRefusal> {
  const [first] = findChallenges(message).challenges;
  if (first) return accept(first);
  return refuse({ reason: LOOKS_LIKE_A_CODE.test(message) ? 'code-mistyped' : 'code-missing' });
}
