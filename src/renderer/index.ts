import { AppRoot } from './app/app-root';
import { loadBoot } from './platform/boot';
import { request } from './platform/bridge';
import { nameplate, showPlayers } from './components/players/household';
import { ignoreRunOnInput } from './platform/run-on-input';
import { applySettings } from './platform/settings';
import { useSpeechEngine } from './platform/speech/speech';
import { watchTextSizeKeys } from './platform/text-size';
import { watchNotices } from './components/notice-list';
import * as games from './games/registry';
import { registerGames } from './play/games';

registerGames(games, () => import('./app/app-play-host'));
ignoreRunOnInput();
if (navigator.userAgent.includes('Linux')) {
  useSpeechEngine(async () => (await import('./platform/speech/espeak-speech')).espeakSpeech);
}

const notices = watchNotices();
void loadBoot().then(({ settings, players, player }) => {
  applySettings(settings);
  watchTextSizeKeys();
  showPlayers(players);
  document.body.append(nameplate, notices, new AppRoot());
  if (player) requestIdleCallback(() => void request('app:warm-up', null));
});
