import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, type Plugin } from 'vite';
import { GAMES } from '../../src/core/any-game/games';
import { PAGE_BLOCKS } from '../../src/core/lists/shared-page';
import { fromRoot } from '../paths';
import { BUNDLED_LICENCES, pageLicenceText } from './licences';

/** Pupils open the page in whatever they have. Safari first read a lookbehind in 16.4. */
const BROWSERS = ['chrome114', 'firefox121', 'safari16.4', 'ios16.4'];

const inPage = (name: string) => fromRoot('out/page', name);

function take(name: string): string {
  const text = readFileSync(inPage(name), 'utf8');
  rmSync(inPage(name));
  return text;
}

const pageChecks: Plugin = {
  name: 'shared-page-checks',
  buildStart() {
    for (const [name, { lists }] of GAMES) {
      const file = `src/renderer/games/${name}/shared-page.ts`;
      if (lists && !existsSync(fromRoot(file))) this.error(`A game that plays lists needs ${file}`);
    }
  },
  buildEnd() {
    const bridge = [...this.getModuleIds()].find((id) => id.endsWith('/platform/bridge.ts'));
    const importers = bridge && this.getModuleInfo(bridge)?.importers.join(', ');
    if (importers) this.error(`A shared page has no bridge, but it now holds ${importers}`);
  },
};

/** Writes `out/page/list.html`, into whose two empty blocks the app puts a list and its dictionary. */
export async function buildListPage(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    root: fromRoot(),
    plugins: [pageChecks],
    build: {
      target: BROWSERS,
      outDir: inPage(''),
      license: { fileName: BUNDLED_LICENCES },
      lib: {
        entry: fromRoot('src/renderer/shared-page/index.ts'),
        formats: ['iife'],
        name: 'listPage',
        fileName: () => 'page.js',
        cssFileName: 'page',
      },
    },
  });
  const script = take('page.js').replace(/<(\/script)/gi, '<\\$1');
  // Each face takes the room of thousands of words, so only the plain and the bold sans stay.
  const styles = take('page.css').replace(/@font-face\{[^}]*(Literata|weight:[68]00)[^}]*\}/g, '');
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; font-src data:`;
  const blocks = Object.values(PAGE_BLOCKS).map(
    (id) => `<script id="${id}" type="text/plain"></script>`,
  );
  const page = `<!doctype html>
<html lang="es" translate="no">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Adivina la Palabra</title>
<style>${styles}</style>
</head>
<body>
<p id="unable">Aquí no se puede jugar: esto es una vista previa, o el navegador es antiguo.<br><br>
En un iPhone o un iPad, este archivo no se abre: pide a quien te lo envió un enlace, o la lista en papel.<br><br>
En otros equipos, guarda el archivo y ábrelo con un navegador al día.</p>
${blocks.join('\n')}
<script>${script}</script>
</body>
</html>
<!--
${pageLicenceText().replace(/--+!?>/g, '')}
-->
`;
  writeFileSync(inPage('list.html'), page);
}
