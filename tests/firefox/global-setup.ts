import { buildApp } from '../../scripts/build/app';
import { ensureSystemPackages, findProgram } from '../../scripts/runtime/system-packages';

export default async function setup({ provide }) {
  ensureSystemPackages({ 'firefox-esr': 'firefox-esr' });
  const firefox = findProgram('firefox-esr');
  if (!firefox) throw new Error('These tests need "firefox-esr" on the PATH.');
  provide('firefox', firefox);
  await buildApp();
}
