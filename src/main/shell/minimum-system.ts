/** What Electron 45 needs. The installers check the same; on Linux that is the .deb's C library. */
const MINIMUM_SYSTEMS: Partial<Record<NodeJS.Platform, { name: string; major: number }>> = {
  win32: { name: 'Windows', major: 10 },
  darwin: { name: 'macOS', major: 13 },
};

/** Why the app cannot run on this system, or null if it can. */
export function tooOld(platform: NodeJS.Platform, systemVersion: string): string | null {
  const minimum = MINIMUM_SYSTEMS[platform];
  if (!minimum || !(parseInt(systemVersion) < minimum.major)) return null;
  return `Adivina la Palabra necesita ${minimum.name} ${minimum.major} o posterior.`;
}
