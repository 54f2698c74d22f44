import { AppRoot } from './app-root';
import { request } from './bridge';
import { applySettings } from './settings';
import { watchNotices } from './components/notice-list';

// A held Enter must not run on through the screens that it opens.
addEventListener(
  'keydown',
  (event) => {
    if (event.repeat && (event.key === 'Enter' || event.key === 'Escape')) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

const notices = watchNotices();
const boot = await request('app:boot', null);
applySettings(boot.settings);
const root = new AppRoot();
root.boot = boot;
document.body.append(notices, root);
requestIdleCallback(() => void request('app:warm-up', null));
