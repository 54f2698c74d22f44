import type { SimpleTense } from '../../../src/core/words/conjugation';

/** How a verb departs from the regular endings. Each stem defaults to the infinitive's. */
export interface Stems {
  /** Where the stress falls on it: «piens-o», «piens-en». */
  stressed?: string;
  /** Before an ending with no stressed i: «sint-ió», «sint-amos». */
  weak?: string;
  /** Of «yo» in the present, and of all the present subjunctive: «teng-o». */
  first?: string;
  /** Of a preterite that is stressed on it: «tuv-e». */
  strong?: string;
  future?: string;
  /** The command to «tú». */
  command?: string;
  /** Tenses written out, a form for each person. `=` leaves one to the rules, and `-` omits it. */
  written?: Partial<Record<SimpleTense, string>>;
}

/** The stems of an infinitive, or null if the model cannot apply to it. */
export type Model = (verb: string) => Stems | null;

const stemOf = (verb: string) => verb.slice(0, -2);

/** The stem with its last `vowel` changed. The u of «gu» and «qu» is none. */
function changing(verb: string, vowel: string, to: string): string | null {
  const last = new RegExp(`${vowel}(?=[^aeiou]*(?:[gq]u)?$)`);
  if (!last.test(stemOf(verb))) return null;
  return stemOf(verb)
    .replace(last, to)
    .replace(/^ie/, 'ye')
    .replace(/^ue/, 'hue')
    .replace(/gue(?=[^aeiou]+$)/, vowel === 'o' ? 'güe' : 'gue');
}

const shifting =
  (ending: RegExp, vowel: string, inStress: string, inWeak = vowel): Model =>
  (verb) => {
    const [stressed, weak] = [changing(verb, vowel, inStress), changing(verb, vowel, inWeak)];
    return ending.test(verb) && stressed && weak ? { stressed, weak } : null;
  };

const ending =
  (pattern: RegExp, stems: (stem: string) => Stems): Model =>
  (verb) =>
    pattern.test(verb) ? stems(stemOf(verb)) : null;

/** For a verb and its compounds, whose prefix goes before every stem and written form. */
const like =
  (base: string, { written = {}, ...stems }: Stems): Model =>
  (verb) => {
    if (!verb.endsWith(base)) return null;
    const prefixed = (forms: Record<string, string>) =>
      Object.fromEntries(
        Object.entries(forms).map(([key, text]) => [
          key,
          text.replace(/\p{L}+/gu, (form) => verb.slice(0, -base.length) + form),
        ]),
      );
    return { ...prefixed(stems), written: prefixed(written) };
  };

const only =
  (base: string, stems: Stems): Model =>
  (verb) =>
    verb === base ? stems : null;

const DECIR = { stressed: 'dic', weak: 'dic', first: 'dig', strong: 'dij' };
const FUI = 'fui fuiste fuiste fue fuimos fuisteis fueron';

/**
 * Each is named after a verb that follows it. A form of one syllable is written with the tilde
 * that its compounds need, «tén» for «detén», and loses it later.
 */
export const MODELS: Record<string, Model> = {
  regular: () => ({}),
  pensar: shifting(/r$/, 'e', 'ie'),
  contar: shifting(/[ae]r$/, 'o', 'ue'),
  jugar: shifting(/^jugar$/, 'u', 'ue'),
  adquirir: shifting(/quirir$/, 'i', 'ie'),
  pedir: shifting(/ir$/, 'e', 'i', 'i'),
  sentir: shifting(/ir$/, 'e', 'ie', 'i'),
  dormir: shifting(/ir$/, 'o', 'ue', 'u'),
  reír: shifting(/eír$/, 'e', 'í', 'i'),
  enviar: shifting(/(iar|[aeo]h?i[^aeiou]+[ai]r)$/, 'i', 'í'),
  actuar: shifting(/(uar|[aeo]h?u[^aeiou]+[ai]r)$/, 'u', 'ú'),
  conocer: ending(/[aeiou]c[ei]r$/, (stem) => ({ first: stem.replace(/c$/, 'zc') })),
  construir: ending(/([^gq]u|ü)ir$/, (stem) => ({ stressed: `${stem}y`, first: `${stem}y` })),
  rehuir: only('rehuir', { stressed: 'rehúy', weak: 'rehuy' }),
  conducir: like('ducir', { first: 'duzc', strong: 'duj' }),
  andar: like('andar', { strong: 'anduv' }),
  asir: like('asir', { first: 'asg' }),
  caber: like('caber', { first: 'quep', strong: 'cup', future: 'cabr' }),
  caer: like('aer', { first: 'aig' }),
  traer: like('traer', { first: 'traig', strong: 'traj' }),
  oír: like('oír', { stressed: 'oy', first: 'oig' }),
  decir: only('decir', { ...DECIR, future: 'dir', command: 'di' }),
  contradecir: like('decir', { ...DECIR, future: 'dir' }),
  bendecir: like('decir', DECIR),
  hacer: like('hacer', { first: 'hag', strong: 'hic', future: 'har', command: 'haz' }),
  rehacer: only('rehacer', {
    first: 'rehag',
    strong: 'rehic',
    future: 'rehar',
    command: 'rehaz',
    written: { 'pretérito perfecto simple': 'rehíce = = rehízo = = =' },
  }),
  satisfacer: like('facer', { first: 'fag', strong: 'fic', future: 'far', command: 'faz/face' }),
  poder: like('poder', {
    stressed: 'pued',
    strong: 'pud',
    future: 'podr',
    written: { gerundio: 'pudiendo' },
  }),
  poner: like('poner', { first: 'pong', strong: 'pus', future: 'pondr', command: 'pón' }),
  querer: like('querer', { stressed: 'quier', strong: 'quis', future: 'querr' }),
  salir: like('salir', { first: 'salg', future: 'saldr', command: 'sal' }),
  valer: like('valer', { first: 'valg', future: 'valdr' }),
  tener: like('tener', {
    stressed: 'tien',
    first: 'teng',
    strong: 'tuv',
    future: 'tendr',
    command: 'tén',
  }),
  venir: like('venir', {
    stressed: 'vien',
    weak: 'vin',
    first: 'veng',
    strong: 'vin',
    future: 'vendr',
    command: 'vén',
  }),
  ver: like('ver', {
    first: 've',
    command: 'vé',
    written: {
      presente: '= vés = vé = = vén',
      'pretérito imperfecto': 'veía veías veías veía veíamos veíais veían',
    },
  }),
  saber: only('saber', {
    first: 'sep',
    strong: 'sup',
    future: 'sabr',
    written: { presente: 'sé = = = = = =' },
  }),
  haber: only('haber', {
    first: 'hay',
    strong: 'hub',
    future: 'habr',
    written: { presente: 'he has has ha/hay hemos = han', imperativo: '- - - - - - -' },
  }),
  dar: only('dar', {
    written: {
      presente: 'doy = = = = = =',
      'pretérito perfecto simple': 'di diste diste dio dimos disteis dieron',
      'presente de subjuntivo': 'dé = = dé = = =',
    },
  }),
  estar: only('estar', {
    strong: 'estuv',
    command: 'está',
    written: {
      presente: 'estoy estás = está = = están',
      'presente de subjuntivo': 'esté estés estés esté = = estén',
    },
  }),
  ser: only('ser', {
    first: 'se',
    written: {
      presente: 'soy eres sos es somos sois son',
      'pretérito imperfecto': 'era eras eras era éramos erais eran',
      'pretérito perfecto simple': FUI,
      imperativo: '- sé sé = = = =',
    },
  }),
  ir: only('ir', {
    first: 'vay',
    written: {
      presente: 'voy vas vas va vamos vais van',
      'pretérito imperfecto': 'iba ibas ibas iba íbamos ibais iban',
      'pretérito perfecto simple': FUI,
      imperativo: '- ve andá = = = =',
      gerundio: 'yendo',
    },
  }),
};

/** The participles that do not end in «-ado» or «-ido», or that have a second form. */
export const PARTICIPLES: [verb: RegExp, participle: string][] = [
  [/(?<=^(?:re|entre)?a|cu)brir$/, 'bierto'],
  [/scribir$/, 'scrito'],
  [/olver$/, 'uelto'],
  [/poner$/, 'puesto'],
  [/(?<=[hf])acer$/, 'echo'],
  [/(?<=^|contra|des|pre)decir$/, 'dicho'],
  [/(?<=^|^pre|^entre|^re)ver$/, 'visto'],
  [/^morir$/, 'muerto'],
  [/^romper$/, 'roto'],
  [/^pudrir$/, 'podrido'],
  [/^(.*)freír$/, '$1frito/$1freído'],
  [/^(.*)imprimir$/, '$1impreso/$1imprimido'],
  [/^(.*)proveer$/, '$1provisto/$1proveído'],
];
