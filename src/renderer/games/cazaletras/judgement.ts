import { html, nothing, type TemplateResult } from 'lit';
import { wordAt } from '../../../core/games/cazaletras/grid';
import { judgingStopsClock } from '../../../core/games/cazaletras/match';
import type { CazaletrasView } from '../../../core/games/cazaletras/types';
import { button } from '../../components/buttons';
import { quoted } from '../../text/format';
import { PRONOUN_RULE } from '../../text/unknown-word';
import { nameInSeat } from './text';

export function judgement(view: CazaletrasView, rule: (valid: boolean) => void): TemplateResult {
  const word = quoted(wordAt(view.grid, view.proposal) ?? '');
  const byDictionary = view.setup.judge === 'dictionary';
  return html`<section class="judgement panel stack">
    <p id="judgement" role="heading" aria-level="2" tabindex="-1">
      ${byDictionary ? `${word} no está en el diccionario. ¿Vale de todos modos?` : `¿Vale ${word}?`}
      ${view.proposalHasPronoun ? html`<small>${PRONOUN_RULE}</small>` : nothing}
      <small>
        La propone ${nameInSeat(view, view.seat)}.
        ${judgingStopsClock(view.setup) ? 'El reloj está parado mientras se decide.' : 'El reloj sigue corriendo.'}
      </small>
    </p>
    <div class="button-row">
      ${button('No, probar otra', () => rule(false), { look: byDictionary ? 'primary' : 'plain' })}
      ${button('Sí, vale', () => rule(true), { look: byDictionary ? 'plain' : 'primary' })}
    </div>
  </section>`;
}
