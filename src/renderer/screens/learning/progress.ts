import { html, nothing } from 'lit';
import { Repeat2, Sprout } from 'lucide';
import { KNOWN_AFTER_DAYS } from '../../../core/learning/limits';
import type { Overview } from '../../../core/learning/my-words';
import { goTo } from '../../platform/navigation';
import { card } from '../../components/buttons';
import { figures, lineChart } from '../../components/charts/charts';
import { statsPanel } from '../../components/charts/stats-parts';
import { counted, formatDay, formatNumber } from '../../text/format';
import { NEW_WORDS_NAME, newWordsRoute, reviewRoute } from './routes';

function reviewDetail({ due, sitting, nextDay }: Overview): string {
  if (due > sitting) return `${counted(sitting, 'palabra')} ahora, de ${formatNumber(due)}`;
  if (due > 0) return `${counted(due, 'palabra')} para hoy`;
  return nextDay ? `Estás al día. Vuelve el ${formatDay(nextDay)}` : 'No hay nada pendiente';
}

export const reviewCard = (overview: Overview | undefined) =>
  card({
    name: 'Repasar',
    detail: overview ? reviewDetail(overview) : 'Las palabras que se te resisten',
    shape: Repeat2,
    look: overview?.due === 0 ? undefined : 'primary',
    onClick: () => goTo(reviewRoute()),
  });

export const newWordsCard = (overview: Overview | undefined) =>
  card({
    name: NEW_WORDS_NAME,
    detail: 'Unas pocas cada día, empezando por las más usadas',
    shape: Sprout,
    look: overview?.due === 0 ? 'primary' : undefined,
    onClick: () => goTo(newWordsRoute()),
  });

function knownChart(known: Overview['known']) {
  const [first, last] = [known[0], known.at(-1)];
  const counts = known.map(({ count }) => count);
  const most = Math.max(...counts);
  if (!first || !last || most === 0) {
    return html`<p class="fine-print">
      Una palabra cuenta como sabida cuando su próximo repaso queda a ${KNOWN_AFTER_DAYS} días o
      más, o si marcas «Ya la sé». Aquí verás cómo aumentan.
    </p>`;
  }
  const description = `Palabras sabidas: ${first.count} el ${formatDay(first.day)} y ${last.count} hoy.`;
  return html`<figure class="known-chart">
    ${lineChart(counts, description, most + (most % 2))}
    <figcaption>
      <span>${formatDay(first.day, 'short')}</span> <b>Palabras sabidas</b> <span>Hoy</span>
    </figcaption>
  </figure>`;
}

export function progressPanel(overview: Overview | undefined) {
  if (!overview) return nothing;
  const { met, learning, known } = overview.counts;
  return statsPanel(
    'Tu vocabulario',
    html`${figures([
      ['Vistas', formatNumber(met)],
      ['Aprendiendo', formatNumber(learning)],
      ['Sabidas', formatNumber(known)],
    ])}
    ${knownChart(overview.known)}`,
  );
}
