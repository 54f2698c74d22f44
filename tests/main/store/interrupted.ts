import { Importer } from '../../../src/main/transfer/importer';
import { Store } from '../../../src/main/store/store';
import promises from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';

// Opens a data folder, reads all of it, imports a file if one is given, undoes that if told to,
// and is killed before its nth write.
const [folder, nth, file, undo] = process.argv.slice(2);
let writes = 0;
for (const name of ['open', 'writeFile', 'rename', 'unlink', 'rmdir']) {
  const real = promises[name];
  promises[name] = (...details) => {
    if (++writes === Number(nth)) process.kill(process.pid, 'SIGKILL');
    return real(...details);
  };
}
syncBuiltinESMExports();

const store = new Store(folder, console.error, () => new Date());
await store.open();
await store.readAll();
const importer = new Importer(store);
if (file) await importer.confirm((await importer.open(file)).defaults);
if (undo) await importer.undo();
