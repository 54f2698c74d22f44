import type { Inflection } from '../../../../core/games/adivina/coach/report-words';
import { GOOD_SKILL, TOP_GRADE } from '../../../../core/solver/grades';
import type { Advice, GuessReport, Reason } from '../../../../core/solver/report';
import { counted, formatNumber } from '../../../text/format';
import { topicName } from '../../../text/topics';
import { factClauses } from '../../../text/knowledge';

/** A sentence in pieces. Those in braces are words that open their entries. */
export type Sentence = (string | { word: string })[];

const LOSING: readonly Reason['kind'][] = ['ignored', 'off-topic', 'not-defined', 'not-a-form'];

/** Only a guess that could not win, and did little else, is warned about. */
export const isSlip = ({ reason, skill }: GuessReport): boolean =>
  skill < GOOD_SKILL && LOSING.includes(reason.kind);

const newLettersText = (count: number) => counted(count, 'letra nueva', 'letras nuevas');

const FORM_NAMES: Record<Inflection['kind'], [one: string, any: string]> = {
  conjugated: ['una forma conjugada de ', 'una forma conjugada'],
  plural: ['un plural de ', 'un plural'],
  other: ['una forma de ', 'un femenino ni un diminutivo'],
};

function notAForm(inflection: Inflection | undefined, isGood: boolean): Sentence {
  const ending = isGood ? '; aun así, servía para descartar.' : '.';
  if (!inflection) return [`El entrenador no la cuenta entre las que pueden ser secretas${ending}`];
  const [one, any] = FORM_NAMES[inflection.kind];
  const rule = `, y la palabra secreta nunca es ${any}${ending}`;
  return [`No podía ganar: es ${one}`, { word: inflection.of }, rule];
}

/** Why a guess got its grade, in one sentence. */
export function reasonText(guess: GuessReport, inflection?: Inflection): Sentence {
  const { reason, skill, isLastTry, word } = guess;
  const isGood = skill >= GOOD_SKILL;
  const couldNotWin = isLastTry ? 'Era tu último intento y no podía ganar' : 'No podía ganar';
  switch (reason.kind) {
    case 'opening': {
      const tested = newLettersText(reason.newLetters);
      if (reason.newLetters < word.length)
        return [`Repetía letras, así que solo probaba ${tested}.`];
      return [`Probaba ${tested}${isGood ? '.' : ', pero hay otras que descartan más.'}`];
    }
    case 'fitting': {
      const tested = newLettersText(reason.newLetters);
      const flaw = isGood ? '' : ', pero separaba mal las demás palabras';
      return [`Podía ser la secreta y probaba ${tested}${flaw}.`];
    }
    case 'only-word':
      return ['Era la única palabra posible.'];
    case 'likeliest':
      return ['Era la más conocida de las palabras posibles.'];
    case 'equal-chance': {
      const chance =
        reason.among === 2
          ? 'Era cara o cruz entre dos palabras igual de probables'
          : `Era una de ${reason.among} palabras igual de probables`;
      return [`${chance}${isGood ? '' : ', pero si fallaba distinguía mal las demás'}.`];
    }
    case 'less-known':
      return inflection
        ? ['Encajaba, pero casi siempre se usa como forma de ', { word: inflection.of }, '.']
        : ['Podía ser la secreta, aunque encajaban palabras más conocidas.'];
    case 'defined':
      return ['Era la palabra que describía la definición.'];
    case 'topic-unknown':
      return ['Encajaba con los colores; el entrenador no sabe si es del tema y la da por buena.'];
    case 'probe': {
      const tested = reason.newLetters > 0 ? newLettersText(reason.newLetters) : 'otras posiciones';
      return [`No podía ganar, pero servía muy bien para descartar: probaba ${tested}.`];
    }
    case 'ignored': {
      // Two short clauses at most: more would bury the point.
      const all = factClauses(reason.facts);
      const clauses = all.slice(0, all[0]?.includes(', pero') ? 1 : 2);
      return [`${couldNotWin}: ya sabías que ${clauses.join(' y que ')}.`];
    }
    case 'off-topic':
      return [`${couldNotWin}: ya sabías que el tema era «${topicName(reason.topic)}».`];
    case 'not-defined':
      return [`${couldNotWin}: la definición describía otra palabra.`];
    case 'not-a-form':
      return notAForm(inflection, isGood);
  }
}

/** What the coach's word does better. Null when no figure or fact shows it. */
function advantageOf({ couldWin, leaves, guessLeaves }: Advice, { kind }: Reason): string | null {
  const leavesFewer = (parts: number) => {
    const [fewer, more] = [
      Math.round(leaves * parts) / parts,
      Math.round(guessLeaves * parts) / parts,
    ];
    return fewer < more
      ? `de media deja ${counted(fewer, 'palabra')}; la tuya, ${formatNumber(more)}`
      : null;
  };
  const isLikelier = couldWin && kind !== 'equal-chance' && kind !== 'fitting';
  const chance = kind === 'less-known' ? 'es más conocida' : 'podía ganar';
  return leavesFewer(1) ?? (isLikelier ? chance : leavesFewer(10));
}

/** A word that got the top grade is never corrected, and no other is without a reason. */
export function adviceText({ word, skill, advice, reason }: GuessReport): Sentence {
  if (!advice) return [];
  const advised = { word: advice.word };
  if (word === advice.word) return ['El entrenador habría jugado lo mismo.'];
  if (skill === TOP_GRADE) return ['Tan buena como la del entrenador, ', advised, '.'];
  const why = advantageOf(advice, reason);
  return why ? ['El entrenador habría jugado ', advised, `, que ${why}.`] : [];
}
