import { html, type TemplateResult } from 'lit';
import { SPANISH_KEYS_HELP } from '../../components/typing/typing-help';
import { LETTER_VALUES } from '../../../core/games/cazaletras/values';
import { counted, upper } from '../../text/format';

function valuesTable(): TemplateResult {
  const lettersWorth = (value: number) =>
    [...LETTER_VALUES].flatMap(([letter, worth]) => (worth === value ? [upper(letter)] : []));
  return html`<table>
    <thead>
      <tr>
        <th>Valor</th>
        <th>Letras</th>
      </tr>
    </thead>
    <tbody>
      ${[...new Set(LETTER_VALUES.values())].map(
        (value) =>
          html`<tr>
            <td>${counted(value, 'punto')}</td>
            <td>${lettersWorth(value).join(' ')}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export function cazaletrasHelp(): TemplateResult {
  return html`
    <p>
      Por turnos, cada jugador forma una palabra de tres letras o más con las que quedan en el
      cuadro, aunque no estén juntas. Las letras usadas desaparecen. Gana quien suma más puntos.
    </p>
    <ul>
      <li>
        Escribe las letras o haz clic en ellas. <kbd>Retroceso</kbd> o <kbd>←</kbd> devuelve la
        última, <kbd>Ctrl</kbd>+<kbd>Retroceso</kbd> las devuelve todas, <kbd>Intro</kbd> envía la
        palabra y <kbd>Esc</kbd> pausa.
      </li>
      ${SPANISH_KEYS_HELP}
      <li>No hay K ni W. CH y LL son dos letras cada una, y las tildes no cuentan.</li>
      <li>La primera palabra de un cuadro lleno vale la mitad, redondeando hacia arriba.</li>
      <li>
        Si pasas o agotas tu tiempo, pierdes los puntos de la penalización y se acaba el cuadro.
      </li>
      <li>
        Con menos de tres letras, el cuadro se acaba sin penalización. A solas, también cuando no
        queda ninguna palabra; y si solo quedan palabras raras, pasar no te cuesta nada.
      </li>
      <li>En cada ronda, cada jugador abre un cuadro.</li>
      <li>
        Las palabras las juzga el diccionario, al que los jugadores pueden corregir, o solo los
        jugadores. Si juega una sola persona, el reloj no se para mientras decide.
      </li>
      <li>Solo las palabras del diccionario baten récords, y cada una cuenta una vez.</li>
    </ul>
    ${valuesTable()}
    <p class="fine-print">
      Inspirado en el Cazaletras que Pedro Reina creó en 1998 y cedió al dominio público. Los
      valores de las letras y el tamaño del cuadro son nuestros, no los del original.
    </p>
  `;
}
