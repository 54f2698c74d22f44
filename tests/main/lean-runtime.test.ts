import { expect, test } from 'vitest';
import { keepRuntimeLean } from '../../src/main/shell/lean-runtime';

test("the player's own features and script flags stay, after the app's", () => {
  const switches = { 'enable-features': 'WaylandWindowDecorations', 'js-flags': '--jitless' };
  keepRuntimeLean({
    getSwitchValue: (name) => switches[name],
    appendSwitch: (name, value) => (switches[name] = value),
  });
  expect(switches['enable-features'].split(',').slice(-2)).toEqual([
    'NetworkServiceInProcess2',
    'WaylandWindowDecorations',
  ]);
  expect(switches['js-flags']).toBe('--optimize-for-size --initial-old-space-size=4 --jitless');
});
