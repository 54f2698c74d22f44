import { lookUp } from '../components/entry/word-lookup';
import { topBar } from '../components/screen';
import { onAppEvent, request } from '../platform/bridge';
import { endingDialog } from '../play/ending';
import { refusalText } from '../play/games';
import { personalEnding } from '../play/personal-ending';
import { setPlayHost } from '../play/play-host';
import { playOn } from '../screens/lists/routes';

setPlayHost({
  act: (id, action) => request('play:act', { id, action }),
  refusalText,
  topBar,
  endingDialog,
  personalEnding,
  playOn,
  lookUp,
  clock: {
    pause: () => request('play:pause', null),
    resume: (id) => request('play:open', id),
    watch: (listener, signal) =>
      onAppEvent((event) => {
        if (event.type === 'session') listener(event.session);
      }, signal),
  },
});
