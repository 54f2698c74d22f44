import { html } from 'lit';
import { KNOWN_AFTER_DAYS, SITTING } from '../../../core/learning/limits';
import { TILDES_TIP } from '../../text/typing';

export const reviewHelp = () => html`
  <p>
    Las palabras que se te resisten vuelven hasta que las sabes. Abre «Mis palabras» en el menú y
    pulsa «Repasar», o pulsa en el menú el aviso de cuántas tienes para repasar.
  </p>
  <h2>Aprender palabras nuevas</h2>
  <p>
    En «Mis palabras», elige un nivel y los temas que quieras, o una lista, y cuántas al día. Ves
    cada palabra, la eliges entre cuatro y la escribes; desde entonces sale en el repaso. Si ya la
    conoces, «Ya la sé» la cambia por otra. Las del día siguiente llegan cuando terminas el repaso.
  </p>
  <h2>Qué palabras entran</h2>
  <ul>
    <li>Las que pierdes, abandonas o aciertas después de pedir la definición.</li>
    <li>Las que marcas con «Guardar» en el diccionario y las de las listas que repasas.</li>
    <li>«Ya la sé» saca una palabra del repaso. Si vuelves a fallarla al jugar, entra de nuevo.</li>
  </ul>
  <h2>Cómo se responde</h2>
  <ul>
    <li>
      Lee la definición y el ejemplo, y escribe la palabra con sus tildes. También vale la forma que
      pide la frase. ${TILDES_TIP}
    </li>
    <li>Si la aciertas, tarda cada vez más días en volver.</li>
    <li>«Pista» descubre una letra. Con pista, o con una tilde mal puesta, vuelve antes.</li>
    <li>Si te equivocas en una letra, ves cuál es y escribes la palabra de nuevo.</li>
    <li>
      Si fallas, sale otra vez en el mismo repaso. Puedes dejarlo a medias y continuar después.
    </li>
    <li>
      Si escribes otra palabra que existe y es igual de larga, ves la inicial y tienes otro intento,
      sin perder nada.
    </li>
  </ul>
  <p>
    Cada repaso tiene como máximo ${SITTING.words} palabras. Una palabra cuenta como sabida cuando
    tarda ${KNOWN_AFTER_DAYS} días o más en volver.
  </p>
  <h2>Notas y exportación</h2>
  <p>
    Puedes añadir una nota a cada palabra, como su traducción. «Exportar» guarda las palabras que
    elijas, con sus notas, para Anki o para Excel.
  </p>
`;
