import { AppRoot } from './app/app-root';
import { loadBoot } from './app/boot';
import { request } from './app/bridge';
import { nameplate, showPlayers } from './app/household';
import { ignoreRunOnInput } from './app/run-on-input';
import { applySettings } from './app/settings';
import { watchTextSizeKeys } from './app/text-size';
import { watchNotices } from './components/notice-list';

ignoreRunOnInput();

const notices = watchNotices();
void loadBoot().then(({ settings, players, player }) => {
  applySettings(settings);
  watchTextSizeKeys();
  showPlayers(players);
  document.body.append(nameplate, notices, new AppRoot());
  if (player) requestIdleCallback(() => void request('app:warm-up', null));
});
