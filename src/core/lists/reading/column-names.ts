import { fold, normalize } from '../../words/letters';

/** What a header's words say of their column. An earlier kind decides: «Palabra en inglés». */
const NAMES = {
  other:
    'ejemplo ejemplos ej sinonimo sinonimos antonimo antonimos example examples frase oracion sentence nota notas note notes comentario tipo type clase pos categoria category tema topic unidad unit leccion lesson capitulo chapter nivel level genero gender articulo article plural femenino pronunciacion pronunciation ipa audio imagen image etiqueta etiquetas tags id ref num numero n no fecha date pagina page frecuencia frequency rank',
  spanish:
    'español espanol castellano spanish espagnol spanisch spagnolo espanhol spaans es esp spa',
  clue: 'pista pistas definicion definiciones significado significados descripcion explicacion traduccion pregunta clue clues hint hints definition definitions meaning translation question back reverso dorso bedeutung ubersetzung traduction traduzione',
  language:
    'ingles english eng en frances français french aleman deutsch german italiano italian portugues portuguese neerlandes polaco ruso chino japones arabe catalan gallego euskera englisch anglais',
  words:
    'palabra palabras termino terminos vocabulario vocablo vocablos voz lema concepto expresion verbo verbos infinitivo sustantivo adjetivo respuesta solucion word words term terms vocab vocabulary answer front frente anverso mot wort vokabel parola',
};

export type ColumnKind = keyof typeof NAMES;

const KINDS = Object.keys(NAMES) as ColumnKind[];
const KIND_BY_NAME = new Map(
  KINDS.flatMap((kind) => NAMES[kind].split(' ').map((name) => [name, kind] as const)),
);
const LINKS = /^(?:de|del|al|la|el|en|in|of|the|o|y)$/;

export interface ColumnName {
  kind: ColumnKind;
  /** All of its words are names. */
  isWhole: boolean;
}

export function columnName(cell: string): ColumnName | null {
  if (cell.length > 40) return null;
  const all = fold(normalize(cell.replace(/\(.*/, ''))).match(/\p{L}+/gu) ?? [];
  // «En» and «es» are languages only at the end: «Traduccion_EN».
  const words = all.filter(
    (word, at) => at === all.length - 1 || !(LINKS.test(word) || word === 'es'),
  );
  const kinds = words.map((word) => KIND_BY_NAME.get(word));
  const kind = KINDS.find((each) => kinds.includes(each));
  const isWhole = kinds.every(Boolean);
  return kind && (isWhole || all.length <= 2) ? { kind, isWhole } : null;
}
