import { buildApp } from '../../scripts/build/app';
import { ensureElectron } from '../../scripts/runtime/electron';
import { ensureSystemPackages, WINDOW_TEST_NEEDS } from '../../scripts/runtime/system-packages';

/** Throws, and so fails the run, when there is no runtime to be had. */
export default async function setup({ provide }) {
  provide('electron', ensureElectron().executable);
  // Here, once: two workers cannot install at the same time.
  ensureSystemPackages({ ...WINDOW_TEST_NEEDS, pdftotext: 'poppler-utils' });
  await buildApp();
}
