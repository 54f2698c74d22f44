import type { LetterMark } from '../../../core/asking/differences';
import type { Lesson } from '../../../core/spelling/lessons';
import { ruleOf } from '../../../core/spelling/rules';
import { WITH_TILDE } from '../../../core/spelling/stressed-vowel';
import type { Syllables } from '../../../core/words/entry';
import { fold } from '../../../core/words/letters';
import { slipText } from '../../text/asking';

export interface LessonText {
  title: string;
  text: string;
  syllables?: Syllables | null;
  /** Two more words that obey the rule. */
  others?: string[];
}

/** A word's own singular proves nothing about it, so it is the last choice. */
function othersOf(rule: string, word: string, ...named: (string | null)[]): string[] {
  const isSingular = (example: string) =>
    ['s', 'es'].some((ending) => fold(example) + ending === fold(word));
  return (ruleOf(rule)?.examples.split(' ') ?? [])
    .filter((example) => example !== word && !named.includes(example))
    .sort((one, other) => Number(isSingular(one)) - Number(isSingular(other)))
    .slice(0, 2);
}

/** Names the word on which the rule hangs. */
function linkText({ word, rule, base, kin }: Extract<Lesson, { kind: 'rule' }>): string {
  const { link, relatives } = ruleOf(rule) ?? {};
  if (kin)
    return `«${word}» se escribe ahí como «${kin}», que es de su familia y sigue esta regla:`;
  if (!base) return '';
  if (relatives) return `«${word}» es de la familia de «${base}».`;
  if (link === 'plural') return `El plural de «${word}» es «${base}».`;
  if (link === 'singular') return `«${word}» es el plural de «${base}».`;
  return link === 'origin' ? `«${word}» sale de «${base}».` : `«${word}» es del verbo «${base}».`;
}

/** What a child would count another way. */
function syllableNote({ parts }: Syllables): string {
  const split = parts.join('-');
  if (/[aeoáéó]-h?[aeoáéó]/.test(split))
    return 'La a, la e y la o, juntas, cuentan como sílabas distintas.';
  return parts.length > 1 && split.endsWith('y') ? 'La «y» final cuenta como consonante.' : '';
}

/** Two words that are confused differ as wholes, and not letter by letter. */
export function correctionText(marks: readonly LetterMark[], [lesson]: readonly Lesson[]): string {
  if (lesson?.kind !== 'alike' || !lesson.typed) return slipText(marks);
  return `Va «${lesson.right.word}», y no «${lesson.typed.word}».`;
}

function noRuleText({ word, letters, relative }: Extract<Lesson, { kind: 'no-rule' }>): string {
  const fact = letters ? `esa «${letters}» de «${word}»` : `que «${word}» no lleve h ahí`;
  const advice = relative
    ? `Te ayuda pensar en «${relative}», que es de su familia y se escribe igual en esa parte.`
    : 'Mírala bien para recordarla.';
  return `No tenemos una regla que explique ${fact}. ${advice}`;
}

export function lessonText(lesson: Lesson): LessonText {
  switch (lesson.kind) {
    case 'alike': {
      const both = [lesson.right, ...(lesson.typed ? [lesson.typed] : [])];
      const text = both.map(({ word, meaning }) => `«${word}» ${meaning}.`);
      return {
        title: 'Se confunden, pero no son lo mismo',
        text: `${lesson.isInPhrase ? 'La palabra' : 'Aquí,'} ${text.join(' En cambio, ')}`,
      };
    }
    case 'rule': {
      const { word, rule, syllables } = lesson;
      const text = [linkText(lesson), ruleOf(rule)?.text, syllables && syllableNote(syllables)];
      return {
        title: 'La regla',
        text: text.filter(Boolean).join(' '),
        others: othersOf(rule, word, lesson.base, lesson.kin),
        syllables,
      };
    }
    case 'exception': {
      const { word, rule, letters } = lesson;
      const fact = letters === null ? '' : letters ? `: va con «${letters}»` : ': va sin h';
      const text = `«${word}» suena como las palabras de una regla, pero es una excepción${fact}. La regla dice: ${ruleOf(rule)?.text ?? ''}`;
      return { title: 'Una excepción', text, others: othersOf(rule, word) };
    }
    case 'no-rule':
      return { title: 'Fíjate bien en esta', text: noRuleText(lesson) };
    case 'no-tilde-rule': {
      const fact = WITH_TILDE.test(lesson.word) ? 'con su tilde' : 'sin tilde';
      return {
        title: 'Fíjate en la tilde',
        text: `No sabemos qué regla sigue «${lesson.word}». Recuérdala así, ${fact}.`,
      };
    }
    case 'slip':
      return {
        title: 'Letra a letra',
        text: 'Para este fallo no tenemos regla. Lee la palabra despacio y fíjate en cada letra.',
      };
  }
}
