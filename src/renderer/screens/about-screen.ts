import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { logo } from '../components/logo';
import { Screen, topBar } from '../components/screen';
import { query } from '../platform/query';
import { boot } from '../platform/boot';
import { allScreens } from '../play/games';

@customElement('about-screen')
export class AboutScreen extends Screen {
  private readonly licences = query(this, 'app:licences', () => null);

  override render() {
    return html`${topBar('Acerca de')}
      <div class="prose">
        <div class="about-head">
          ${logo()}
          <p class="muted">Versión ${boot().version} · Software libre con licencia MIT</p>
          ${
            boot().isTestBuild
              ? html`<p class="fine-print">
                  Compilación de prueba: usa una versión de Electron que ya no recibe
                  actualizaciones.
                </p>`
              : nothing
          }
        </div>
        <h2>Las palabras</h2>
        <p>
          El juego usa listas de palabras de uso libre, que siguen el diccionario de la Real
          Academia Española. No son las de la RAE, que no tiene ninguna relación con este juego, y
          pueden diferir de su diccionario.
        </p>
        <ul>
          <li>
            <i>an-array-of-spanish-words</i>, de Zeke Sikelianos, a partir de la lista de
            Letterpress (MIT).
          </li>
          <li>
            <i>dictionary-es</i>, el corrector de Santiago Bosio y sus colaboradores (MPL 1.1).
          </li>
          <li>
            Frecuencias de <i>zxcvbn-ts</i> (MIT), tomadas de OpenSubtitles 2024 a través de OPUS
            (ODC-BY) y de Wikipedia.
          </li>
        </ul>
        <h2>Las definiciones</h2>
        <p>
          Las definiciones breves las ha escrito y revisado un modelo de lenguaje, que también
          eligió las palabras secretas y las que completan las listas. Pueden contener errores. Las
          definiciones completas son de Wikcionario (CC BY-SA 4.0) y solo se descargan cuando las
          pides: el juego no usa internet para nada más.
        </p>
        <h2>Otros créditos</h2>
        <p>
          ${allScreens().map(({ credit }) => credit && `${credit} `)} Las tipografías son Literata y
          Figtree (OFL 1.1), y los iconos, de Lucide (ISC). Está hecho con Electron y Lit; las
          licencias de Electron y Chromium acompañan al programa.
        </p>
        <details>
          <summary>Licencias</summary>
          <pre lang="en">${this.licences.value}</pre>
        </details>
      </div>`;
  }
}
