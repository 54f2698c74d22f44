import { AppRoot } from './app/app-root';
import { request } from './app/bridge';
import { ignoreRunOnInput } from './app/run-on-input';
import { applySettings } from './app/settings';
import { watchNotices } from './components/notice-list';

ignoreRunOnInput();

const notices = watchNotices();
const boot = await request('app:boot', null);
applySettings(boot.settings);
const root = new AppRoot();
root.boot = boot;
document.body.append(notices, root);
requestIdleCallback(() => void request('app:warm-up', null));
