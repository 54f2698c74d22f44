import { Play } from 'lucide';
import type { OpenSitting } from '../../../core/learning/views';
import { card } from '../../components/buttons';
import { goTo } from '../../platform/navigation';
import { reviewRoute } from './routes';

const NAMES = { due: 'Repaso', new: 'Palabras nuevas', list: 'Repaso de' };

/** «Continuar», for a sitting that was left half done. */
export const sittingCard = ({ source, name, done, total }: OpenSitting, look?: 'primary') =>
  card({
    name: 'Continuar',
    detail: `${NAMES[source.type]}${name === null ? '' : ` «${name}»`} · llevas ${done} de ${total}`,
    shape: Play,
    look,
    onClick: () => goTo(reviewRoute(source)),
  });
