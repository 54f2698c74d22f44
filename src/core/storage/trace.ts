const FRAMES = 6;

/** What `traceOf` gives, and all that the log takes of an error. */
export const TRACE = /^[\w .:-]{0,600}$/;

/**
 * An error's class, its code and where it was thrown. Its message and its folders are left out:
 * they may hold a secret, something typed, or the name of the account.
 */
export function traceOf(error: unknown): string {
  if (!(error instanceof Error)) return typeof error;
  const code = 'code' in error && /^[A-Z_]{1,40}$/.test(String(error.code)) ? [error.code] : [];
  const stack = (error.stack ?? '').replace(error.message, '');
  const places = stack.match(/[\w.-]{1,60}:\d+:\d+(?=\)?$)/gm) ?? [];
  return [error.name.replace(/\W/g, '').slice(0, 40), ...code, ...places.slice(0, FRAMES)].join(
    ' ',
  );
}
