import { html } from 'lit';
import { Shapes } from 'lucide';
import { goTo, type Route } from '../../platform/navigation';
import type { MenuCard } from '../../components/menu-card';

const variantsRoute = (): Route => ({
  load: () => import('./variants-screen'),
  content: html`<variants-screen></variants-screen>`,
});

export const VARIANTS_CARD: MenuCard = {
  name: 'Variantes',
  detail: 'Otras formas de jugar',
  shape: Shapes,
  onClick: () => goTo(variantsRoute()),
};
