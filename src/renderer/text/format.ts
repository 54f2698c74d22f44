import type { Day } from '../../core/values/calendar';

export const upper = (text: string): string => text.toUpperCase();
export const capitalized = (text: string): string => upper(text.charAt(0)) + text.slice(1);
export const quoted = (word: string): string => `«${upper(word)}»`;

let numberFormat: Intl.NumberFormat | undefined;

/** Its formatter is slow to make, so it is made once, and not at start-up. */
export function formatNumber(value: number): string {
  numberFormat ??= new Intl.NumberFormat('es', { maximumFractionDigits: 1 });
  return numberFormat.format(value);
}

/** «1 intento», «2 intentos». */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${Math.abs(count) === 1 ? singular : plural}`;
}

/** «Te queda 1 intento», «Te quedan 8 intentos». */
export const triesLeftText = (count: number): string =>
  count === 0
    ? 'No te quedan intentos'
    : `Te ${count === 1 ? 'queda' : 'quedan'} ${counted(count, 'intento')}`;

export const listed = (items: Iterable<string>): string => new Intl.ListFormat('es').format(items);

/** «4:59», or «1:02:03». */
export function formatSeconds(seconds: number): string {
  const twoDigits = (value: number) => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${head}:${twoDigits(seconds)}`;
}

export const formatDuration = (ms: number): string => formatSeconds(Math.floor(ms / 1000));

/** «7 h 3 min», or «45 min». */
export function formatMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 ? `${hours} h` : '', rest > 0 ? `${rest} min` : ''].join(' ').trim();
}

const DATE_STYLES = {
  long: { day: 'numeric', month: 'long', year: 'numeric' },
  short: { day: 'numeric', month: 'short', year: 'numeric' },
  day: { day: 'numeric', month: 'long' },
  weekday: { weekday: 'short' },
  month: { month: 'long', year: 'numeric' },
} as const;

export function formatDay(day: Day, style: keyof typeof DATE_STYLES = 'long'): string {
  return new Date(day).toLocaleDateString('es', { ...DATE_STYLES[style], timeZone: 'UTC' });
}

const ORDINALS = ['primera', 'segunda', 'tercera', 'cuarta', 'quinta', 'sexta', 'séptima'];

/** Feminine, for «letra» and «posición». Positions count from 0. */
export const ordinal = (position: number): string => ORDINALS[position] ?? `${position + 1}.ª`;

/** «99 %». It reads 100 only for all, and 0 only for none. */
export function formatShare(part: number, whole: number): string {
  const rounded = Math.round((part / whole) * 100);
  return `${part > 0 && part < whole ? Math.min(99, Math.max(1, rounded)) : rounded}\u00a0%`;
}
