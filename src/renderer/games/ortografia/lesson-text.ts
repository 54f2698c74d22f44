import type { Lesson } from '../../../core/spelling/lessons';
import { ruleOf } from '../../../core/spelling/rules';
import { WITH_TILDE } from '../../../core/spelling/stressed-vowel';
import type { Syllables } from '../../../core/words/entry';

export interface LessonText {
  title: string;
  text: string;
  syllables?: Syllables | null;
  /** Two more words that obey the rule. */
  others?: string[];
}

const othersOf = (examples: string, word: string) =>
  examples
    .split(' ')
    .filter((example) => example !== word)
    .slice(0, 2);

function noRuleText({ word, letters, relative }: Extract<Lesson, { kind: 'no-rule' }>): string {
  const fact = letters ? `esa ${letters} de «${word}»` : `que «${word}» no lleve h ahí`;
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
        title: 'Suenan parecido, pero no son lo mismo',
        text: `Aquí, ${text.join(' En cambio, ')}`,
      };
    }
    case 'rule':
    case 'exception': {
      const { text = '', examples = '' } = ruleOf(lesson.rule) ?? {};
      const others = othersOf(examples, lesson.word);
      return lesson.kind === 'rule'
        ? { title: 'La regla', text, others, syllables: lesson.syllables }
        : {
            title: 'Una excepción',
            text: `${text} «${lesson.word}» es una excepción: hay que recordarla.`,
            others,
          };
    }
    case 'no-rule':
      return { title: 'Esta va de memoria', text: noRuleText(lesson) };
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
