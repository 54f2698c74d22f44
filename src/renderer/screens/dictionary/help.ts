import { html, type TemplateResult } from 'lit';

export const dictionaryHelp = (): TemplateResult => html`
  <p>
    Escribe una palabra en «Diccionario», con tildes o sin ellas. Si es un plural o un verbo
    conjugado, te lleva a la palabra de la que viene y te dice qué forma es: de <b>tuvieron</b>, a
    <b>tener</b>; de <b>me ducho</b>, a <b>ducharse</b>. También encuentra expresiones, como
    <b>echar de menos</b>. Si no escribes nada, puedes recorrerlo por temas y niveles.
  </p>
  <ul>
    <li>La sílaba subrayada es la tónica: la que suena más fuerte.</li>
    <li>«Conjugar» muestra todos los tiempos de un verbo, con su parte irregular subrayada.</li>
    <li>
      Con «Mostrar el inglés», en «Ajustes», cada definición trae su equivalente y puedes buscar en
      inglés.
    </li>
    <li>
      Las palabras con una línea de puntos llevan a su propia entrada. Con el teclado, pasa de una a
      otra con las flechas.
    </li>
    <li>
      Todo funciona sin conexión, salvo la definición completa, que se pide a Wikcionario solo
      cuando tú quieres.
    </li>
  </ul>
  <h2>Palabras a tu nivel</h2>
  <p>En «Selecciona la dificultad» eliges con qué palabras juegas:</p>
  <ul>
    <li><b>Básico:</b> las que se saben a los ocho años o con un año de español.</li>
    <li><b>Medio:</b> las que conoce cualquier adolescente.</li>
    <li><b>Avanzado:</b> las cultas, literarias o técnicas.</li>
  </ul>
  <p>
    También puedes elegir un tema o jugar «Con pista», con la definición a la vista. Esas partidas
    mantienen tu racha, pero no cuentan para los mejores tiempos. La palabra del día es siempre la
    misma para todos.
  </p>
`;
