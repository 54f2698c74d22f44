import { html, type TemplateResult } from 'lit';

export const ruedaHelp = (): TemplateResult => html`
  <p>
    La rueda tiene 25 letras, y cada una, la definición de una palabra que empieza por ella o, en la
    Ñ, la X y la Y, que la contiene. Escribe la palabra y pulsa Intro. Con 13 aciertos, ganas.
  </p>
  <ul>
    <li>Si una no te sale, pulsa «Paso» o escribe «paso»: volverá en la vuelta siguiente.</li>
    <li>
      Una tilde mal puesta no es un fallo, pero te la señalamos. Otra falta de ortografía sí lo es.
    </li>
    <li>Al terminar verás todas las palabras. Las que no acertaste pasan a «Repasar».</li>
    <li>La rueda del día es la misma para todo el mundo, y ganarla mantiene tu racha.</li>
  </ul>
  <h2>Dos jugadores o equipos</h2>
  <p>
    Cada uno tiene su rueda y, si hay reloj, su propio tiempo. El turno sigue mientras se acierta, y
    cambia al fallar o al pasar. Gana quien más acierta; si hay empate, quien menos falla. Si
    alguien se rinde cuando los dos aún pueden jugar, no gana nadie. A «Repasar» solo pasan los
    fallos del lado que lleva tu nombre.
  </p>
`;
