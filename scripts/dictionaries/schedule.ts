import { seededRandom, shuffled } from '../../src/core/values/random';

/**
 * Keeps every day where it is. A word that has left the secrets gives its day to a secret that
 * has none, and the remaining new secrets are appended.
 */
export function extendSchedule(scheduled: readonly string[], secrets: readonly string[]): string[] {
  const [fit, used] = [new Set(secrets), new Set(scheduled)];
  const waiting = shuffled(
    secrets.filter((word) => !used.has(word)).sort(),
    seededRandom(scheduled.length + secrets.length),
  );
  const kept = scheduled.map((word) => {
    const replacement = fit.has(word) ? word : waiting.shift();
    if (!replacement) throw new Error(`Add a secret to take the daily place of "${word}".`);
    return replacement;
  });
  return [...kept, ...waiting];
}
