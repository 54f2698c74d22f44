import type { Notice } from '../../core/storage/notice';
import type { Tasks } from './tasks';

export interface Question {
  id: number;
  task: keyof Tasks;
  details: unknown[];
}

export type Answer = { id: number } & ({ value: unknown } | { notice: Notice });
