import { html, type TemplateResult } from 'lit';
import { SPANISH_KEYS_HELP } from '../../components/typing/typing-help';
import { scoreGuess } from '../../../core/tiles/scoring';
import { smallRow } from '../../components/board/tiles';
import { settings } from '../../platform/settings';

const example = (word: string, text: TemplateResult) =>
  html`<div class="example">
    ${smallRow({ word, marks: scoreGuess('playa', word) })}
    <p>${text}</p>
  </div>`;

export function adivinaHelp(): TemplateResult {
  const [correct, present] = settings().colourBlind
    ? ['Naranja, con un círculo', 'Azul, con un rombo']
    : ['Verde', 'Amarillo'];
  return html`
    <p>
      Adivina la palabra secreta en seis intentos. Escribe una palabra y pulsa «Enviar» o la tecla
      <kbd>Intro</kbd>: los colores te dicen cuánto te has acercado. Por ejemplo, si la secreta es
      <b>PLAYA</b>:
    </p>
    ${example('perro', html`<b>${correct}:</b> la P está en la palabra y en ese lugar.`)}
    ${example('libro', html`<b>${present}:</b> la L está en la palabra, pero en otra posición.`)}
    ${example('mundo', html`<b>Gris:</b> ninguna de estas letras está.`)}
    ${example('papel', html`Una letra se colorea solo tantas veces como aparece: hay una sola P.`)}
    <h2>Las palabras</h2>
    <ul>
      <li>
        La palabra secreta nunca es un plural ni una forma conjugada, aunque sí puedes usarlos como
        intentos. Solo puede serlo en un reto, y entonces se te avisa.
      </li>
      <li>Los verbos con pronombre, como «hazlo» o «irse», no cuentan.</li>
      <li>Escribe sin tildes. La Ñ es una letra distinta de la N.</li>
      <li>Una palabra rechazada no gasta ningún intento.</li>
      <li>
        Las palabras salen de listas de uso libre, que siguen el diccionario de la RAE sin ser
        suyas.
      </li>
      <li>Al terminar, haz clic en cualquier palabra del tablero para ver qué significa.</li>
    </ul>
    <h2>La racha</h2>
    <p>
      Gana cualquiera de los juegos de «Palabra del día» y sumas un día a tu racha. Con siete días
      seguidos ganas un día de descanso, y puedes guardar dos. El día que no ganas se gasta uno, y
      la racha sigue.
    </p>
    <h2>Las teclas</h2>
    <ul>
      <li>
        <kbd>←</kbd>, <kbd>→</kbd> o un clic en una casilla te mueven por la fila.
        <kbd>Espacio</kbd> deja un hueco para rellenarlo después, y <kbd>Ctrl</kbd>+<kbd
          >Retroceso</kbd
        >
        borra la fila.
      </li>
      ${SPANISH_KEYS_HELP}
      <li>
        <kbd>Esc</kbd> pausa la partida y oculta el tablero. En las demás pantallas, vuelve atrás.
      </li>
      <li><kbd>?</kbd> hace que el lector de pantalla resuma lo que ya sabes.</li>
      <li><kbd>Tab</kbd> recorre los botones.</li>
    </ul>
    <p>Cada jugada se guarda sola: sal cuando quieras y vuelve con «Continuar».</p>
  `;
}
