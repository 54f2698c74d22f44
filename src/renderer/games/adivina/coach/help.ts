import { html, type TemplateResult } from 'lit';
import { otherGameButton } from './other-game-button';

export function coachHelp(): TemplateResult {
  return html`
    <p>
      Al terminar, «Analizar partida» repasa cada intento, te dice el porqué de su nota y te enseña
      qué habría jugado el entrenador, que nunca mira la palabra secreta para elegir. Pulsa
      cualquier palabra para ver qué significa.
    </p>
    <h2>Las palabras posibles</h2>
    <p>
      El entrenador solo cuenta con lo que tú podías saber: los colores, las pistas y el tema que
      elegiste. Es posible cualquier palabra que encaje y que venga así en un diccionario, es decir,
      sin plurales ni verbos conjugados. Las de uso común son mucho más probables que las raras.
    </p>
    <h2>Habilidad, de 0 a 99</h2>
    <p>
      Cuánto te acerca tu palabra a la solución, comparada con la del entrenador y sin contar la
      suerte. Con 99, es tan buena como la suya o mejor. Con 0, no podía decirte nada nuevo. En el
      último intento solo vale una palabra que pueda ganar.
    </p>
    <h2>Suerte, de 0 a 99</h2>
    <p>
      Cómo te salieron los colores, comparados con todos los que podían salir. Lo normal es 50; con
      más, descartaste más palabras de lo habitual. La nota de la partida es la media de sus
      intentos.
    </p>
    <h2>Pistas</h2>
    <p>
      Durante la partida, el botón de la bombilla te dice cuál es la siguiente pista, y tú decides
      si la quieres. Se salta las que no te dirían nada nuevo.
    </p>
    <ol>
      <li>Cuántas palabras son aún posibles. La cuenta baja con cada intento.</li>
      <li>El tema.</li>
      <li>Una letra y su posición.</li>
      <li>La definición, salvo en la palabra del día.</li>
    </ol>
    <p>Una partida con pistas queda marcada y no bate récords, pero mantiene tu racha.</p>
    <h2>Partidas de otros sitios</h2>
    <p>
      En «Analizar otra partida», escribe o pega los intentos y la respuesta de una partida de 5 a 7
      letras. No cuenta en tus estadísticas.
    </p>
    <p>${otherGameButton()}</p>
  `;
}
