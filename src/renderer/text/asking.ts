import type { LetterMark } from '../../core/asking/differences';
import type { Judgement } from '../../core/asking/judge';
import { fold, normalize } from '../../core/words/letters';

/** Beyond these, the marks say it better. */
const MOST_TOLD = 3;

function tildeText(mark: LetterMark): string {
  const [typed, wanted] = [normalize(mark.typed), normalize(mark.wanted)];
  const vowel = fold(wanted);
  if (wanted === 'ü') return 'Lleva diéresis en la «u».';
  if (wanted !== vowel) return `Lleva tilde en la «${vowel}».`;
  return `Sobra la ${typed === 'ü' ? 'diéresis' : 'tilde'} de la «${vowel}».`;
}

/** Neighbours are told as one: «ll» for «y». */
function runsOf(marks: readonly LetterMark[]): LetterMark[] {
  const runs: LetterMark[] = [];
  const isLetters = ({ kind }: LetterMark) => kind !== 'same' && kind !== 'tilde';
  for (const mark of marks) {
    const last = runs.at(-1);
    if (last && isLetters(last) && isLetters(mark)) {
      last.typed += mark.typed;
      last.wanted += mark.wanted;
    } else runs.push({ ...mark });
  }
  return runs.filter(({ kind }) => kind !== 'same');
}

function runText(run: LetterMark): string {
  const { kind, typed, wanted } = run;
  if (kind === 'tilde') return tildeText(run);
  if (wanted === ' ' && !typed) return 'Se escribe separado.';
  if (typed === ' ' && !wanted) return 'Se escribe junto.';
  if (typed && wanted) return `Va «${wanted}» donde pusiste «${typed}».`;
  const letters = typed || wanted;
  return `${typed ? 'Sobra' : 'Falta'} ${letters.length === 1 ? 'una ' : ''}«${letters}».`;
}

/** «Va «j» donde pusiste «g». Lleva tilde en la «a».» */
export const slipText = (marks: readonly LetterMark[]): string =>
  [...new Set(runsOf(marks).map(runText))].slice(0, MOST_TOLD).join(' ');

/** What to say of an answer that earns another try. Null for any other. */
export function anotherTryText({ kind, typed }: Pick<Judgement, 'kind' | 'typed'>): string | null {
  if (kind === 'also-fits') return `«${typed}» también vale, pero buscamos otra.`;
  if (kind === 'other-form') return `Es esa palabra, pero buscamos otra forma, no «${typed}».`;
  return kind === 'other-word' ? `«${typed}» existe, pero buscamos otra palabra.` : null;
}

export const articleText = ({ article, target }: Judgement): string =>
  article ? `Fíjate en el artículo: «${article} ${target}».` : '';
