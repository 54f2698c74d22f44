import { html, type TemplateResult } from 'lit';
import { SKIP_SECONDS } from '../../../core/games/contrarreloj/limits';

export const runHelp = (): TemplateResult => html`
  <p>
    Acierta todas las palabras que puedas en tres o cinco minutos. Cada una se juega como en
    Adivina, con seis intentos y sin pistas.
  </p>
  <ul>
    <li>Si aciertas o se te acaban los intentos, ves la palabra y empieza la siguiente.</li>
    <li>
      «Saltar» pasa a otra palabra y te quita ${SKIP_SECONDS} segundos. Con el teclado, pulsa
      <kbd>Tab</kbd> y luego <kbd>Intro</kbd>.
    </li>
    <li>Al terminar verás todas las palabras con su definición.</li>
    <li>Hay un récord para cada número de letras, tiempo y nivel.</li>
  </ul>
`;
