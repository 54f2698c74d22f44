// The fallback runtime has no default app. This one makes `electron <folder>` work as usual.
const { app } = require('electron');
const { readFileSync } = require('node:fs');
const { join, resolve } = require('node:path');

const isTarget = (argument, index, all) => !argument.startsWith('-') && all[index - 1] !== '-r';
const folder = resolve(process.argv.slice(1).find(isTarget) ?? '.');
const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

app.setName(manifest.productName ?? manifest.name);
app.setVersion(manifest.version);
app.setAppPath(folder);
if (!app.commandLine.hasSwitch('user-data-dir')) {
  app.setPath('userData', join(app.getPath('appData'), app.getName()));
}
require(join(folder, manifest.main));
