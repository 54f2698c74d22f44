import { importFrom } from '../../../src/main/transfer/import';
import { Store } from '../../../src/main/store/store';
import promises from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';

// Opens a data folder, imports a file if one is given, and is killed before its nth write.
const [folder, nth, file] = process.argv.slice(2);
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
if (file) await importFrom(file, store);
