import { app, ipcMain, protocol, session, type WebContents } from 'electron';
import { REQUEST } from '../../bridge/wire';
import type { Notice } from '../../core/storage/notice';
import { noteHurry } from '../files/slices';
import { isAppAddress, readAppFile, SCHEME, START_URL } from './app-files';
import { dispatch } from '../requests/dispatch';
import type { Handlers } from '../../bridge/channels';

/** Must run before the app is ready. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    // The page may reload itself, as it does for another player, and nothing else.
    contents.on('will-navigate', (event, url) => {
      if (url !== START_URL) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

export function serveRenderer(folder: string): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // On Linux the spell checker downloads dictionaries by itself.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);

  protocol.handle(SCHEME, ({ url }) => {
    noteHurry();
    const file = isAppAddress(url) && readAppFile(folder, new URL(url).pathname);
    return file
      ? new Response(file.body, { headers: file.headers })
      : new Response('', { status: 404 });
  });
}

export function answerRequests(
  handlers: Handlers,
  window: WebContents,
  onNotice: (notice: Notice) => void,
): void {
  ipcMain.handle(REQUEST, async ({ sender, senderFrame }, channel: unknown, payload: unknown) => {
    const isOurs =
      sender === window && senderFrame?.parent === null && senderFrame.url === START_URL;
    if (!isOurs) return { rejected: true };
    const envelope = await dispatch(handlers, channel, payload);
    if ('notice' in envelope) onNotice(envelope.notice);
    return envelope;
  });
}
