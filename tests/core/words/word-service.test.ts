import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { genderOf } from '../../../src/core/words/entry';
import { fold } from '../../../src/core/words/letters';
import { WORD_LENGTHS } from '../../../src/core/words/lexicon';
import { buildIndex, WordIndex } from '../../../src/core/words/word-index';
import { lexicon } from '../../support/context';

const found = (text, limit = 20) => lexicon.search(text, limit).map(({ entry }) => entry.word);

test('an index gives back the readings that it was built from, and no others', () => {
  const spelling = fc.string({ unit: fc.constantFrom(...'abñáü'), minLength: 1, maxLength: 12 });
  const reading = fc.record({
    spelling,
    use: fc.nat(10),
    forms: fc.array(fc.record({ word: spelling, isVerb: fc.boolean() }), { maxLength: 2 }),
  });
  const selector = ({ spelling }) => fold(spelling);
  const readings = fc.uniqueArray(reading, { selector, maxLength: 400, size: 'max' });
  fc.assert(
    fc.property(readings, spelling.map(fold), (all, probe) => {
      const index = new WordIndex(
        buildIndex(all.map((one) => ({ word: selector(one), readings: [one] }))),
      );
      expect(all.flatMap((one) => index.readings(selector(one)))).toEqual(all);
      expect(index.readings(probe)).toEqual(all.filter((one) => selector(one) === probe));
      const prefix = probe.slice(0, 2);
      expect(index.under(prefix).map(selector)).toEqual(
        all
          .map(selector)
          .filter((word) => word.startsWith(prefix))
          .sort(),
      );
    }),
    { numRuns: 25 },
  );
});

describe('what is a word', () => {
  test('of any length', () => {
    const words = [
      'a',
      'osa',
      'casa',
      'pinguino',
      'electroencefalograma',
      '',
      'zzz',
      'ca sa',
      'a'.repeat(1e6),
    ];
    expect(words.filter((word) => lexicon.accepts(word))).toEqual(words.slice(0, 5));
  });

  test.each(WORD_LENGTHS)('the index agrees with the list of %i letters', (length) => {
    const sample = lexicon.accepted(length).filter((_, at) => at % 50 === 0);
    expect(sample.filter((word) => lexicon.lookUp(word).length === 0)).toEqual([]);
  });

  test.each(
    Object.entries({
      hazlo: 'hacer',
      irnos: 'ir',
      casarse: 'casar',
      quejarse: 'quejar',
      arrepentirse: 'arrepentir',
      dimelo: 'decir',
      dandole: 'dar',
      vamonos: 'ir',
      sentaos: 'sentar',
      ponte: 'poner',
      daros: 'dar',
      agachate: 'agachar',
      dime: 'decir',
      date: 'dar',
      salte: null,
      jente: null,
      marcela: null,
      carlos: null,
      tomate: null,
      disperse: null,
    }),
  )('%s is a verb with a pronoun: %s', (word, verb) => {
    expect(lexicon.verbWithPronoun(word)?.replace(/se$/, '') ?? null).toBe(verb);
  });
});

describe('dictionary forms', () => {
  test.each(
    Object.entries({
      menta: 'menta',
      escuela: 'escuela',
      libra: 'libra librar',
      cerca: 'cerca cercar',
      suelo: 'suelo soler',
      puerta: 'puerta',
      seda: 'seda sedar',
      martes: 'martes',
      dada: 'dar',
      cosas: 'cosa coser',
      casas: 'casa casar',
      brujas: 'bruja brujo',
      bebidas: 'bebida bebido beber',
      ojos: 'ojo',
      niñas: 'niña niño',
      gatito: 'gato',
      países: 'país',
      tuvieron: 'tener',
      es: 'ser',
      fue: 'ser ir',
      hay: 'haber',
      puedo: 'poder',
      anduvo: 'andar',
      juegan: 'jugar',
      dirá: 'decir',
      hizo: 'hacer',
      huele: 'oler',
      escrito: 'escrito escribir',
    }),
  )('of %s: %s', (spelling, forms) => {
    const plain = lexicon.dictionaryForms(spelling).filter((form) => !form.endsWith('rse'));
    expect(plain.join(' ')).toBe(forms);
  });

  test('an inflected form means what its dictionary form does', () => {
    expect(lexicon.meaning('comimos').word).toBe('comer');
    expect(lexicon.meaning('picnic').word).toBe('pícnic');
    expect(lexicon.meaning('zzzzz')).toBeNull();
  });

  test('headwords leave out inflections and offensive words, and weigh what people know', () => {
    const weights = new Map(lexicon.headwords(6).map(({ spelling, weight }) => [spelling, weight]));
    expect(
      ['muerte', 'camión', 'tienen', 'perros', 'mierda'].filter((word) => weights.has(word)),
    ).toEqual(['muerte', 'camión']);
    expect(weights.get('muerte')).toBeGreaterThan(weights.get('cerito') ?? 0);
    expect(lexicon.familiarity('bilma')).toBe(0);
  });
});

describe('entries', () => {
  test.each([
    ['NUMERO', 'número'],
    ['pagina', 'página'],
    [' Salio ', 'salió'],
    ['numeró', 'numeró'],
    ['cámion', 'camión'],
    ['carne', 'carne'],
    ['carné', 'carné'],
  ])('«%s» is first read as %s', (text, spelling) => {
    expect(lexicon.lookUp(text)[0].word).toBe(spelling);
  });

  test('are keyed by spelling', () => {
    expect(lexicon.entry('sabana').topic).toBe('naturaleza');
    expect(lexicon.entry('sábana').topic).toBe('hogar');
    expect(lexicon.entry('camion')).toBeNull();
    expect(lexicon.secret('camion').word).toBe('camión');
  });

  test.each([
    ['agua', 'el', 'femenino'],
    ['hambre', 'el', 'femenino'],
    ['árbol', 'el', 'masculino'],
    ['aroma', 'el', 'masculino'],
    ['mano', 'la', 'femenino'],
    ['artista', 'el/la', 'masculino y femenino'],
    ['comer', null, null],
  ])('%s takes %s and is %s', (word, article, gender) => {
    const entry = lexicon.entry(word);
    expect([entry.article, genderOf(entry, entry)]).toEqual([article, gender]);
  });

  test('by topic and level, in alphabetical order', () => {
    const words = lexicon.entries({ topic: 'animales', level: 'básico' }).map(({ word }) => word);
    const some = ['abeja', 'águila', 'ardilla', 'gato', 'oso'];
    expect(words.filter((word) => [...some, 'invertebrado', 'casa'].includes(word))).toEqual(some);
  });
});

describe('what is known of an entry', () => {
  test.each([
    ['alemán', 'alemania'],
    ['pino', 'piña'],
    ['baja', 'bajar'],
    ['maestro', 'maestra'],
    ['zapato', 'zapatero'],
    ['navegar', 'navegación'],
  ])('%s is of the family of %s', (word, relative) => {
    expect(lexicon.family(word)).toContain(relative);
  });

  test.each([
    ['casa', 'caso'],
    ['baja', 'trabajar'],
    ['serio', 'ser'],
    ['plegar', 'plegaria'],
    ['chile', 'chileno'],
  ])('%s only looks like %s', (word, other) => {
    expect(lexicon.family(word)).not.toContain(other);
  });

  test('its inflections', () => {
    expect(lexicon.inflections('lápiz')).toContain('lápices');
    expect(lexicon.inflections('quejarse')).toEqual(expect.arrayContaining(['quejo', 'quejás']));
    expect(lexicon.inflections('sin embargo')).toEqual([]);
  });

  test('its rank of use, which counts all its forms', () => {
    const some = ['tener', 'casa', 'desayunar', 'pasa', 'tenia'];
    expect(lexicon.byUse().filter((word) => some.includes(word))).toEqual(some);
    expect(lexicon.byUse()).toHaveLength(lexicon.entries().length);
  });
});

describe('search', () => {
  test('puts the word itself first, then the best known, whatever the tildes or case', () => {
    expect(found('sol')[0]).toBe('sol');
    expect(found('ARBO')).toContain('árbol');
    expect(found('albanil')).toEqual(['albañil']);
    expect(found('tie', 2)).toEqual(['tiempo', 'tierra']);
  });

  test('reaches an entry through its forms', () => {
    expect(lexicon.search('tuvieron', 5)).toMatchObject([
      { spelling: 'tuvieron', entry: { word: 'tener' } },
    ]);
    expect(found('tuvi')).toEqual(['tener']);
  });

  test.each(['', '  ', '.*', 'xq', 'a'.repeat(100_000)])(
    'finds nothing for text that starts no word',
    (text) => {
      expect(found(text)).toEqual([]);
    },
  );
});

describe('near misses', () => {
  test.each(
    Object.entries({
      jente: 'gente',
      sielo: 'cielo',
      senor: 'señor',
      ablar: 'hablar',
      kiero: 'quiero',
      llendo: 'yendo',
      aser: 'hacer',
      cabayo: 'caballo',
      corason: 'corazón',
      tanbien: 'también',
      ciudaz: 'ciudad',
      guevo: 'huevo',
    }),
  )('%s sounds like %s', (word, meant) => {
    expect(lexicon.soundAlikes(word)[0]).toBe(meant);
  });

  test('a slip of the finger is a near miss, but no sound-alike', () => {
    expect(lexicon.nearMisses('perrp')).toContain('perro');
    expect(lexicon.soundAlikes('perrp')).toEqual([]);
  });

  test('never offer an offensive word', () => {
    const offers = [...lexicon.nearMisses('berga'), ...lexicon.nearMisses('mierba')];
    expect(offers).toEqual(expect.arrayContaining(['belga', 'jerga', 'hierba']));
    expect(offers.filter((word) => lexicon.isOffensive(fold(word)))).toEqual([]);
  });
});
