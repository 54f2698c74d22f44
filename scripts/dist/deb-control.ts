import { manifest } from './project';

// The rest of Electron's libraries come with these. Ubuntu 24.04 and Debian 13 use the t64 names.
const DEPENDS = [
  'libasound2t64 | libasound2',
  'libatspi2.0-0t64 | libatspi2.0-0',
  // That of Ubuntu 22.04, the oldest system that Electron 45 supports; Debian 12 has 2.36.
  'libc6 (>= 2.35)',
  'libcups2t64 | libcups2',
  'libdrm2',
  'libgbm1',
  'libgtk-3-0t64 | libgtk-3-0',
  'libnss3',
  'libudev1',
  'libxkbcommon0',
  // Opens the links to Wikcionario.
  'xdg-utils',
];

interface Control {
  version: string;
  architecture: string;
  kilobytes: number;
  warning?: string;
}

export function debControl({ version, architecture, kilobytes, warning }: Control): string {
  const description = [
    manifest.description,
    'Adivina la palabra de 5, 6 o 7 letras, o juega al Ahorcado y a Cazaletras.',
    ...(warning ? ['.', warning] : []),
  ];
  const fields = {
    Package: manifest.name,
    // A tilde sorts before the release, as a hyphen does in npm's versions.
    Version: version.replaceAll('-', '~'),
    Architecture: architecture,
    Maintainer: manifest.productName,
    'Installed-Size': kilobytes,
    Depends: DEPENDS.join(', '),
    // The voice of the speakers and of the dictation.
    Recommends: 'espeak-ng',
    Section: 'games',
    Priority: 'optional',
    Description: description.join('\n '),
  };
  return Object.entries(fields)
    .map(([key, value]) => `${key}: ${value}\n`)
    .join('');
}
