import { html, type TemplateResult } from 'lit';
import { SPANISH_KEYS_HELP } from '../../components/typing/typing-help';

export function ahorcadoHelp(): TemplateResult {
  return html`
    <p>
      Cada raya es una letra de la palabra secreta. Prueba las letras de una en una: si aciertas,
      aparece en todos sus lugares; si fallas, el dibujo gana un trazo. Con ocho fallos, pierdes.
    </p>
    <ul>
      <li>Una vocal descubre también sus formas con tilde o diéresis. La Ñ es distinta de la N.</li>
      <li>Repetir una letra no gasta ningún intento.</li>
      ${SPANISH_KEYS_HELP}
      <li>
        En «Ajustes» puedes cambiar la horca por una flor que pierde un pétalo con cada fallo.
      </li>
    </ul>
    <h2>Un jugador</h2>
    <p>
      Elige un tema o juega con todos. La definición te sirve de pista; si decides ocultarla, verla
      cuesta un intento.
    </p>
    <h2>Dos jugadores</h2>
    <p>
      Uno escribe una palabra o frase de hasta 20 caracteres y el otro la adivina. Si la descubre,
      el punto es suyo; si no, de quien la escribió. Sin probar ninguna letra, no hay punto. En la
      ronda siguiente se cambian los papeles.
    </p>
  `;
}
