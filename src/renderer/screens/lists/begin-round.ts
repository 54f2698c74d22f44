import type { RoundOptions } from '../../../core/lists/list-round';
import type { ListCard } from '../../../core/lists/overview';
import { ask } from '../../components/dialog';
import { request } from '../../platform/bridge';
import { playOn } from './routes';

export const isUnderWay = ({ round }: ListCard): boolean =>
  round !== null && round.played < round.total;

/** Asks first if that would end another round. */
export async function beginRound(list: ListCard, options: RoundOptions): Promise<void> {
  const question = {
    title: 'Tienes una ronda a medias',
    text: 'Si empiezas otra, ya no podrás continuarla.',
    choices: { keep: 'Continuar', replace: 'Empezar otra' },
  };
  const choice = isUnderWay(list) && list.round?.isBegun ? await ask(question) : 'replace';
  if (choice === 'replace') await request('lists:begin', { id: list.id, options });
  if (choice) await playOn(list.id);
}
