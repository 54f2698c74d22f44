import { html } from 'lit';
import { RUN_TO_MASTER, RUN_TO_RECOVER } from '../../../core/spelling/mastery';

export const spellingHelp = () =>
  html`<p>
      Elige unas letras, tus puntos débiles o una lista. Verás diez frases, cada una con una palabra
      a la que le falta su parte dudosa. Escribe la palabra entera, con sus tildes, y pulsa
      <kbd>Intro</kbd>. Si tiene dos formas correctas, valen las dos.
    </p>
    <h2>Si fallas</h2>
    <p>
      Verás qué letra cambia y cuál es la regla, si tenemos una. Copia la palabra para seguir.
      Volverá al final de la ronda, y otro día en «Repasar».
    </p>
    <h2>Dictado</h2>
    <p>
      Oirás la palabra, una frase y otra vez la palabra. Pulsa <kbd>Intro</kbd> sin escribir nada
      para que se repita. Si no hay voz o no puedes oírla, la palabra se ve un momento y se tapa. La
      voz se elige en «Ajustes».
    </p>
    <h2>Mis reglas</h2>
    <p>
      Dominas una regla cuando la aciertas ${RUN_TO_MASTER} veces seguidas. Si la fallas, es un
      punto débil hasta que la aciertes ${RUN_TO_RECOVER} veces seguidas. Solo cuenta tu primera
      respuesta a cada palabra de la ronda.
    </p>`;
