import { PERSONS, STORED_PLACES, type SimpleTense } from '../../../src/core/words/conjugation';
import { fold } from '../../../src/core/words/letters';
import { PARTICIPLES, type Stems } from './models';

/** The forms of each of `STORED_PLACES`. */
export type Table = string[][];

const ENDINGS = {
  a: {
    present: 'o as ás a amos áis an',
    imperfect: 'aba abas abas aba ábamos abais aban',
    preterite: 'é aste aste ó amos asteis aron',
    subjunctive: 'e es es e emos éis en',
    others: 'á ad ando ado',
  },
  e: {
    present: 'o es és e emos éis en',
    imperfect: 'ía ías ías ía íamos íais ían',
    preterite: 'í iste iste ió imos isteis ieron',
    subjunctive: 'a as as a amos áis an',
    others: 'é ed iendo ido',
  },
};
const ENDINGS_IR = { ...ENDINGS.e, present: 'o es ís e imos ís en', others: 'í id iendo ido' };
const STRONG = 'e iste iste o imos isteis ieron';
const FUTURE = 'é ás ás á emos éis án';

/** The endings of the present that leave the stress on the stem. */
const UNSTRESSED = /^(o|[ae][sn]?)$/;

/** A last sound keeps its value before any vowel: «busqué», «venzo». It is no irregularity. */
function respelt(stem: string, from: string, ending: string): string {
  const [wasFront, isFront] = [from, ending].map((vowel) => /^[eiéí]/.test(vowel));
  if (wasFront === isFront) return stem;
  const changes: Record<string, string> = isFront
    ? { c: 'qu', g: 'gu', z: 'c', gu: 'gü' }
    : { c: 'z', g: 'j', gu: 'g', qu: 'c' };
  return stem.replace(/[gq]u$|[cgz]$/, (sound) => changes[sound] ?? sound);
}

function join(stem: string, ending: string): string {
  const plain = stem.replace(/ü(?=y$)/, 'u');
  if (/^i[eó]/.test(ending)) {
    if (/(ñ|ll|i|y)$/.test(stem)) return plain + ending.slice(1);
    if (/([aeoü]|[^gq]u)$/.test(stem)) return `${stem.replace(/ü$/, 'u')}y${ending.slice(1)}`;
  }
  return /[aeo]$/.test(stem) ? plain + ending.replace(/^i/, 'í') : plain + ending;
}

/** «Dio», «fie» and «hui» are one syllable, and take no tilde. «Oí» is two. */
const withoutNeedlessTilde = (form: string) =>
  /^[^aeiouáéíóú]*[iu]*([áéó]i?|í)[^aeiouáéíóú]*$/.test(form) && !/^(dé|sé)$/.test(form)
    ? fold(form)
    : form;

const withLastTilde = (stem: string) => stem.replace(/a$/, 'á').replace(/e$/, 'é');

/** An infinitive's table under one model. With `regularly`, not even the participle departs. */
export function inflect(verb: string, stems: Stems, regularly = false): Table {
  const [stem, vowel] = [verb.slice(0, -2), fold(verb).slice(-2, -1)];
  const endings = vowel === 'a' || vowel === 'e' ? ENDINGS[vowel] : ENDINGS_IR;
  const { stressed = stem, weak = stem, first, strong, future = fold(verb), written = {} } = stems;
  const on = (base: string, ending: string) => join(respelt(base, vowel, ending), ending);
  const each = (list: string, make: (ending: string) => string) => list.split(' ').map(make);
  const rows = new Map<SimpleTense, string[]>();
  const put = (tense: SimpleTense, forms: string[]) => {
    const given = written[tense]?.split(' ');
    const row = forms.map((form, at) => (given?.[at] === '=' ? form : (given?.[at] ?? form)));
    rows.set(tense, row);
    return row;
  };

  const present = put(
    'presente',
    each(endings.present, (ending) =>
      first && ending === 'o'
        ? join(first, ending)
        : on(UNSTRESSED.test(ending) ? stressed : stem, ending),
    ),
  );
  const subjunctive = put(
    'presente de subjuntivo',
    each(endings.subjunctive, (ending) =>
      first ? join(first, ending) : on(UNSTRESSED.test(ending) ? stressed : weak, ending),
    ),
  );
  const preterite = put(
    'pretérito perfecto simple',
    strong
      ? each(STRONG, (ending) => (respelt(strong, 'e', ending) + ending).replace('jie', 'je'))
      : each(endings.preterite, (ending) => on(/^i[eó]/.test(ending) ? weak : stem, ending)),
  );
  put(
    'pretérito imperfecto',
    each(endings.imperfect, (ending) => on(stem, ending)),
  );
  put(
    'futuro',
    each(FUTURE, (ending) => future + ending),
  );
  put(
    'condicional',
    each(ENDINGS.e.imperfect, (ending) => future + ending),
  );

  const past = preterite.at(-1)?.slice(0, -'ron'.length) ?? '';
  const onPast = (mark: string, ending: string) =>
    (ending === 'mos' ? withLastTilde(past) : past) + mark + ending;
  const personEndings = ['', 's', 's', '', 'mos', 'is', 'n'];
  put(
    'pretérito imperfecto de subjuntivo',
    personEndings.map((ending) => `${onPast('ra', ending)}/${onPast('se', ending)}`),
  );
  put(
    'futuro de subjuntivo',
    personEndings.map((ending) => onPast('re', ending)),
  );

  const [toVos = '', toVosotros = '', gerund = '', participle = ''] = endings.others.split(' ');
  const own = {
    yo: '-',
    tú: stems.command ?? present[PERSONS.indexOf('él')],
    vos: on(stem, toVos),
    vosotros: on(stem, toVosotros),
  };
  put(
    'imperativo',
    PERSONS.map(
      (person, at) => (own as Partial<Record<string, string>>)[person] ?? subjunctive[at] ?? '-',
    ),
  );
  put('infinitivo', [verb]);
  put('gerundio', [on(weak, gerund)]);
  const irregular = regularly ? undefined : PARTICIPLES.find(([pattern]) => pattern.test(verb));
  put('participio', [irregular ? verb.replace(...irregular) : on(stem, participle)]);

  return STORED_PLACES.map(({ tense, person }) => {
    const cell = rows.get(tense)?.[person ? PERSONS.indexOf(person) : 0] ?? '-';
    return cell === '-' ? [] : cell.split('/').map(withoutNeedlessTilde);
  });
}

/** With brackets round what differs from the regular form: `p[ie]nso`. */
export function marked(form: string, regular: string): string {
  if (form === regular) return form;
  let [from, tail] = [0, 0];
  while (form[from] === regular[from]) from++;
  const most = Math.min(form.length, regular.length) - from;
  while (tail < most && form.at(-1 - tail) === regular.at(-1 - tail)) tail++;
  let to = form.length - tail;
  if (/^[iy]e/.test(form.slice(from)) && to === from + 1) to++;
  // Where letters were only lost, the mark is on the joint, or on the whole of a short command.
  if (to === from) [from, to] = tail === 0 ? [0, to] : [Math.max(0, from - 1), to + 1];
  return `${form.slice(0, from)}[${form.slice(from, to)}]${form.slice(to)}`;
}
