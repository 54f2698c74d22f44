import { buildApp } from '../../scripts/build/app';
import { ensureSystemPackages, findProgram } from '../../scripts/runtime/system-packages';

export default async function setup({ provide }) {
  ensureSystemPackages({ chromium: 'chromium' });
  const chromium = findProgram('chromium');
  if (!chromium) throw new Error('These tests need "chromium" on the PATH.');
  provide('chromium', chromium);
  await buildApp();
}
