import type { Group } from '../../core/spelling/doubts';

export const GROUP_NAMES: Record<Group, string> = {
  bv: 'B y V',
  gj: 'G y J',
  h: 'H',
  lly: 'LL e Y',
  csz: 'C, S y Z',
  tildes: 'Tildes',
  otras: 'Otras letras',
};
