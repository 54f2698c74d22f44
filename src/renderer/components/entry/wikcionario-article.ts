import { html, nothing, type TemplateResult } from 'lit';
import { ArrowRight } from 'lucide';
import { LINKS, type Article, type ArticleSense } from '../../../core/words/definition';
import { counted } from '../../text/format';
import { button } from '../buttons';
import { externalLink } from './entry-block';
import type { Follow } from './linked-text';

function senseItem(sense: ArticleSense, follow: Follow) {
  const { number, letter, field, text, notes, formOf } = sense;
  return html`<li value=${number} data-letter=${letter ?? nothing}>
    ${field ? html`<i>${field}.</i>` : nothing} ${text}
    ${notes.map((note) => html`<small>${note.label}: ${note.text}</small>`)}
    ${formOf ? button(`Ver «${formOf}»`, () => follow(formOf), { look: 'link', shape: ArrowRight }) : nothing}
  </li>`;
}

export interface ArticleOptions {
  showCoarse: boolean;
  onToggleCoarse: () => void;
  follow: Follow;
}

/** One of Wikcionario's entries, with its credit. */
export function articleBlock(
  { title, sections }: Article,
  options: ArticleOptions,
): TemplateResult {
  const coarse = sections.flatMap(({ senses }) => senses).filter((sense) => sense.coarse).length;
  const folded = counted(
    coarse,
    'acepción vulgar, sexual u ofensiva',
    'acepciones vulgares, sexuales u ofensivas',
  );
  return html`
    ${sections.map(({ partOfSpeech, senses }) => {
      const shown = senses.filter((sense) => options.showCoarse || !sense.coarse);
      if (shown.length === 0) return nothing;
      return html`<section class="senses">
        <h3>${partOfSpeech}</h3>
        <ol>
          ${shown.map((sense) => senseItem(sense, options.follow))}
        </ol>
      </section>`;
    })}
    ${
      coarse > 0
        ? button(
            `${options.showCoarse ? 'Ocultar' : 'Mostrar'} ${folded}`,
            options.onToggleCoarse,
            { look: 'link' },
          )
        : nothing
    }
    <p class="fine-print">
      Texto abreviado de ${externalLink(LINKS.wikcionario(title), `«${title}» en Wikcionario`)},
      escrito por sus colaboradores, con licencia ${externalLink(LINKS.licence, 'CC BY-SA 4.0')}.
    </p>
  `;
}
