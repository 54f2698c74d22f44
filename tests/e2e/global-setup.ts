import { buildApp } from '../../scripts/build/app';
import { startDisplay } from '../../scripts/runtime/display';
import { ensureElectron } from '../../scripts/runtime/electron';

/** Throws, and so fails the run, when there is no runtime to be had. */
export default async function setup({ provide, config }) {
  provide('electron', ensureElectron().executable);
  await buildApp();
  const [stops, displays] = [[], []];
  while (displays.length < config.maxWorkers) {
    stops.push(await startDisplay());
    displays.push(process.env.DISPLAY);
  }
  provide('displays', displays);
  return () => stops.forEach((stop) => stop());
}
