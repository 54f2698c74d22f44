import { html, type TemplateResult } from 'lit';
import { LETTER_VALUES } from '../../../core/games/cazaletras/values';
import { counted, upper } from '../../text/format';

export function ahorcadoHelp(): TemplateResult {
  return html`
    <p>
      Cada raya es una letra de la palabra secreta. Prueba las letras de una en una: si aciertas,
      aparece en todos sus lugares; si fallas, el dibujo gana un trazo. Con ocho fallos, pierdes.
    </p>
    <ul>
      <li>Una vocal descubre también sus formas con tilde o diéresis. La Ñ es distinta de la N.</li>
      <li>Repetir una letra no gasta ningún intento.</li>
    </ul>
    <h2>Un jugador</h2>
    <p>
      Elige un tema o juega con todos. La definición te sirve de pista; si decides ocultarla, verla
      cuesta un intento.
    </p>
    <h2>Dos jugadores</h2>
    <p>
      Uno escribe una palabra o frase de hasta 20 caracteres y el otro la adivina. Si la descubre,
      el punto es suyo; si no, de quien la escribió. En la ronda siguiente se cambian los papeles.
    </p>
  `;
}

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
        última, <kbd>Intro</kbd> envía la palabra y <kbd>Esc</kbd> pausa.
      </li>
      <li>No hay K ni W. CH y LL son dos letras cada una, y las tildes no cuentan.</li>
      <li>La primera palabra de un cuadro lleno vale la mitad, redondeando hacia arriba.</li>
      <li>
        Si pasas o agotas tu tiempo, pierdes los puntos de la penalización y se acaba el cuadro. A
        solas, pasar no penaliza si no quedaba ninguna palabra.
      </li>
      <li>Con menos de tres letras, el cuadro se acaba sin penalización.</li>
      <li>En cada ronda, cada jugador abre un cuadro.</li>
      <li>
        Las palabras las juzga el diccionario, al que los jugadores pueden corregir, o solo los
        jugadores.
      </li>
    </ul>
    ${valuesTable()}
    <p class="fine-print">
      Inspirado en el Cazaletras que Pedro Reina creó en 1998 y cedió al dominio público. Los
      valores de las letras y el tamaño del cuadro son nuestros, no los del original.
    </p>
  `;
}
