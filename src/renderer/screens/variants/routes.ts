import { html } from 'lit';
import { Shapes } from 'lucide';
import { goTo, type Route } from '../../app/navigation';
import type { MenuEntry } from '../menu/entry';

const variantsRoute = (): Route => ({
  load: () => import('./variants-screen'),
  content: html`<variants-screen></variants-screen>`,
});

export const VARIANTS_ENTRY: MenuEntry = {
  name: 'Variantes',
  detail: 'Otras formas de jugar',
  shape: Shapes,
  onClick: () => goTo(variantsRoute()),
};
