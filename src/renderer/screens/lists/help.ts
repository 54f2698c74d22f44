import { html, type TemplateResult } from 'lit';
import { IPHONE_TEXT, LIMITS_TEXT } from './text';

export function listsHelp(): TemplateResult {
  return html`
    <p>
      Juega con tus propias palabras. En «Nueva lista», escríbelas, pégalas o abre un archivo: CSV,
      Excel (.xlsx), texto, JSON o una exportación de Anki. ${LIMITS_TEXT}
    </p>
    <ul>
      <li>Escribe «piña: Fruta tropical». Sin pista se usa nuestra definición, si la tenemos.</li>
      <li>Los artículos y las marcas no se juegan: «la piña» es PIÑA y «casado/-a», CASADO.</li>
      <li>Lo que pegas, abres y escribes se suma. En la vista previa puedes corregir cada fila.</li>
      <li>Si algo no se lee bien, elige las columnas o abre «Separadores».</li>
      <li>Sin archivo, el juego las elige: de un tema, de una regla o entre tus falladas.</li>
    </ul>
    <h2>En clase</h2>
    <p>
      Cada palabra sale una vez, en el juego que elijas, y la lista no se ve antes de empezar. La
      ronda te espera si cierras el juego, y no cambia tus estadísticas. Al final puedes repetir las
      que has fallado: tu resultado es el del primer intento.
    </p>
    <h2>En casa</h2>
    <p>
      «Compartir» guarda la lista como una página que se juega sin conexión en el navegador.
      ${IPHONE_TEXT} Quien tenga el juego puede abrir ese mismo archivo en «Nueva lista».
    </p>
    <h2>En papel</h2>
    <p>
      «Imprimir» hace con la lista un crucigrama, una sopa de letras, un ejercicio de unir o un
      examen. Se guarda en PDF, con las soluciones en una página aparte.
    </p>
  `;
}
