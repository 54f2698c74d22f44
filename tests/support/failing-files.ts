import promises from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished } from 'vitest';

const CALLS = ['open', 'readFile', 'writeFile', 'rename', 'unlink', 'mkdir', 'rmdir', 'copyFile'];

/** Makes real file operations fail whenever `nextCode(name)` gives a code, until the test ends. */
export function failFiles(nextCode) {
  const real = { ...promises };
  for (const name of CALLS) {
    promises[name] = async (...details) => {
      const code = nextCode(name);
      if (code) throw Object.assign(new Error(code), { code, syscall: name });
      return real[name](...details);
    };
  }
  syncBuiltinESMExports();
  onTestFinished(() => {
    for (const name of CALLS) promises[name] = real[name];
    syncBuiltinESMExports();
  });
}
