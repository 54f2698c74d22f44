import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { AppEvent } from '../../bridge/channels';

type Screen = Extract<AppEvent, { type: 'show' }>['screen'];

const SEPARATOR: Item = { type: 'separator' };

/** It has no reload and no developer tools: no shortcut can lose a game. */
export function installMenu(emit: (event: AppEvent) => void): void {
  const opens = (screen: Screen, label: string, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => emit({ type: 'show', screen }),
  });
  // The page reads these keys first, by their character: an accelerator knows only a US keyboard.
  const resizes = (step: 1 | -1 | 0, label: string, accelerator: string): Item => ({
    label,
    accelerator,
    click: () => emit({ type: 'text-size', step }),
  });
  const macItems: Item[] = [
    { label: 'Ocultar', role: 'hide' },
    { label: 'Minimizar', role: 'minimize' },
    { label: 'Cerrar la ventana', role: 'close' },
  ];
  const template: Item[] = [
    {
      label: 'Juego',
      submenu: [
        opens('menu', 'Menú principal'),
        opens('settings', 'Ajustes', 'CmdOrCtrl+,'),
        SEPARATOR,
        ...(process.platform === 'darwin' ? macItems : []),
        opens('goodbye', 'Salir', 'CmdOrCtrl+Q'),
      ],
    },
    {
      label: 'Edición',
      submenu: [
        { label: 'Deshacer', role: 'undo' },
        { label: 'Cortar', role: 'cut' },
        { label: 'Copiar', role: 'copy' },
        { label: 'Pegar', role: 'paste' },
        { label: 'Seleccionar todo', role: 'selectAll' },
      ],
    },
    {
      label: 'Ver',
      submenu: [
        resizes(1, 'Ampliar', 'CmdOrCtrl+Plus'),
        resizes(-1, 'Reducir', 'CmdOrCtrl+-'),
        resizes(0, 'Tamaño normal', 'CmdOrCtrl+0'),
        SEPARATOR,
        { label: 'Pantalla completa', role: 'togglefullscreen' },
      ],
    },
    {
      label: 'Ayuda',
      submenu: [opens('help', 'Cómo se juega', 'F1'), opens('about', 'Acerca de')],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
