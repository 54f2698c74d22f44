import { buildApp } from '../../scripts/build/app';
import { startDisplay } from '../../scripts/runtime/display';
import { ensureElectron } from '../../scripts/runtime/electron';

/** Throws, and so fails the run, when there is no runtime to be had. */
export default async function setup({ provide }) {
  provide('electron', ensureElectron().executable);
  await buildApp();
  return startDisplay();
}
