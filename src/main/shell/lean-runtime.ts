import type { CommandLine } from 'electron';

const SWITCHES = [
  // Animations leave garbage that the page would otherwise keep until it has some 20 MB of it.
  {
    name: 'js-flags',
    separator: ' ',
    values: ['--optimize-for-size', '--initial-old-space-size=4'],
  },
  // One optional request does not earn a process, nor the wait for it at every start.
  // Chromium has renamed the feature, and ignores a name that it does not know.
  {
    name: 'enable-features',
    separator: ',',
    values: ['NetworkServiceInProcess', 'NetworkServiceInProcess2'],
  },
];

/** Must run before the app is ready. What the player put on the command line stays, and wins. */
export function keepRuntimeLean(line: Pick<CommandLine, 'getSwitchValue' | 'appendSwitch'>): void {
  for (const { name, separator, values } of SWITCHES) {
    line.appendSwitch(name, [...values, line.getSwitchValue(name)].filter(Boolean).join(separator));
  }
}
