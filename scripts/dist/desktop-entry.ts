import { builderConfig, manifest } from './project';

/** The menu entry of the .deb, from the same settings as the AppImage's. */
export function desktopEntry(): string {
  const { linux } = builderConfig();
  const fields = {
    Type: 'Application',
    Name: manifest.productName,
    Comment: manifest.description,
    Exec: manifest.name,
    Icon: manifest.name,
    Terminal: 'false',
    Categories: linux?.category ?? 'Game;',
    StartupWMClass: manifest.name,
    ...linux?.desktop?.entry,
  };
  const lines = Object.entries(fields).map(([key, value]) => `${key}=${value}\n`);
  return `[Desktop Entry]\n${lines.join('')}`;
}
