import * as v from 'valibot';
import { isDay } from './calendar';

export const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
export const textUpTo = (length: number) => v.pipe(v.string(), v.maxLength(length));
export const integerIn = ({ min, max }: { min: number; max: number }) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const CountSchema = integerIn({ min: 0, max: Number.MAX_SAFE_INTEGER });
export const DaySchema = v.pipe(v.string(), v.check(isDay));
export const IdSchema = matching(/^[0-9a-f-]{8,36}$/);

/** Whether a stored value fails only for being of a kind that a later release may have added. */
export const namesAnotherKind = ({ type, input }: v.BaseIssue<unknown>): boolean =>
  type === 'variant' && typeof input === 'string' && /^[a-z][\w-]*$/.test(input);
