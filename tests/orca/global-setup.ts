import { ensureSystemPackages } from '../../scripts/runtime/system-packages';
import setUpWindow from '../e2e/global-setup';

const SCREEN_READER_NEEDS = {
  orca: 'orca',
  'dbus-daemon': 'dbus',
  '../libexec/at-spi-bus-launcher': 'at-spi2-core',
  'speech-dispatcher': 'speech-dispatcher',
  '../lib/speech-dispatcher-modules/sd_espeak-ng': 'speech-dispatcher-espeak-ng',
};

export default function setup(project) {
  if (process.platform !== 'linux') throw new Error('Orca runs on Linux only.');
  ensureSystemPackages(SCREEN_READER_NEEDS);
  return setUpWindow(project);
}
