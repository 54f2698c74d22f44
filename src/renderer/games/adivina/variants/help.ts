import { html, type TemplateResult } from 'lit';
import { variantPuzzle } from '../../../../core/games/adivina/variants/variants';
import { boardsOf, type Puzzle } from '../../../../core/tiles/puzzle';
import { smallRow } from '../../../components/board/tiles';
import { TILDES_TIP } from '../../../text/typing';

const example = (puzzle: Puzzle, guess: string, text: string) =>
  html`<div class="example">
    ${boardsOf(puzzle, [guess]).flat().map(smallRow)}
    <p>${text}</p>
  </div>`;

export function tildesHelp(): TemplateResult {
  const puzzle = variantPuzzle('tildes', ['cañón']);
  return html`
    <p>
      Á, É, Í, Ó, Ú y Ü son letras aparte, y la palabra secreta lleva alguna. Tienes seis intentos y
      no hay pistas. Si la secreta es <b>CAÑÓN</b>:
    </p>
    ${example(puzzle, 'canon', 'El marco a rayas dice que ahí va esa vocal, pero le falta o le sobra la tilde: no es O, sino Ó.')}
    ${example(puzzle, 'ópera', 'La Ó está, pero en otra posición.')}
    ${example(puzzle, 'solar', 'La O no está. Eso no dice nada de la Ó.')}
    <ul>
      <li>Tus intentos pueden no llevar tilde, pero tienen que estar bien escritos.</li>
      <li>Escribe las tildes con tu teclado o con el de la pantalla. ${TILDES_TIP}</li>
      <li>Tiene su propia palabra del día, de 5, 6 o 7 letras, que también mantiene tu racha.</li>
    </ul>
    <h2>Cuándo se pone la tilde</h2>
    <ul>
      <li><b>Agudas</b> (ca·<b>ñón</b>): si terminan en vocal, o en vocal con n o s.</li>
      <li><b>Llanas</b> (<b>ár</b>·bol): si terminan de cualquier otra forma.</li>
      <li><b>Esdrújulas</b> (<b>mú</b>·si·ca): siempre.</li>
      <li><b>Hiato</b> (ba·<b>hí</b>·a): siempre que una i o una u fuerte va junto a a, e u o.</li>
      <li><b>Diéresis</b> (ci·<b>güe</b>·ña): cuando la u suena en güe o güi.</li>
    </ul>
  `;
}

export function boardsHelp(): TemplateResult {
  return html`
    <p>
      Cada tablero esconde una palabra distinta, y cada intento juega en todos a la vez. En «Doble»
      hay dos tableros y siete intentos; en «Cuádruple», cuatro y nueve. Si las secretas son
      <b>PLAYA</b> y <b>TORRE</b>:
    </p>
    ${example(variantPuzzle('doble', ['playa', 'torre']), 'perro', 'Un solo intento, con otros colores en cada tablero.')}
    <ul>
      <li>Un tablero resuelto se queda como está. Ganas si los resuelves todos.</li>
      <li>
        Cada tecla se divide como los tableros, y cada parte lleva el color de esa letra en el suyo.
      </li>
      <li>«Lo que ya sé» y la tecla <kbd>?</kbd> repasan los tableros que quedan.</li>
      <li>No hay pistas, reloj ni modo difícil.</li>
    </ul>
  `;
}
