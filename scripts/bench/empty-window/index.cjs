// The yardstick of the app benchmark: the least that Electron can show, at the game's size.
const { app, BrowserWindow, Menu, session } = require('electron');

Menu.setApplicationMenu(null);
app.whenReady().then(() => {
  session.defaultSession.setSpellCheckerEnabled(false);
  session.defaultSession.setSpellCheckerLanguages([]);
  const webPreferences = { sandbox: true, spellcheck: false };
  new BrowserWindow({ width: 1040, height: 700, webPreferences }).loadFile('index.html');
});
