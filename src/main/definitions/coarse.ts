import type { ArticleSense } from '../../core/words/definition';

const anyOf = (words: string) =>
  new RegExp(`(?<!\\p{L})(?:${words.trim().split(/,\s*/).join('|')})(?!\\p{L})`, 'iu');

const COARSE_LABEL =
  /vulgar|malsonante|ofensiv|despectiv|peyorativ|obscen|soez|insult|tabú|groser/i;
const COARSE_LABEL_IN_TEXT = /\((?:vulg|malson|ofens|despect)[^()]{0,40}\)/i;
const INFORMAL_LABEL = /coloquial|familiar|informal|jerg|lunfard|germanía|eufem|jocos|festiv|pop/i;
/** Where a flower's sexual organs are no more than that. */
const NATURAL_SCIENCE = /botánica|zoología|biología|genética|entomología/i;

const SEXUAL = anyOf(`
  penes?, falo, glande, prepucio, miembro viril, testículos?, escroto, vulvas?, vaginas?, clítoris,
  genitales, genital, partes (?:pudendas|íntimas), semen, esperma, eyacul\\p{L}+, orgasmos?, coito,
  copular, cópula carnal, fornic\\p{L}+, masturb\\p{L}+, felación, cunnilingus, sodom\\p{L}+,
  sexo (?:oral|anal), (?:tener|practicar) (?:el )?sexo, hacer el amor, sexualmente, pornogr\\p{L}+,
  (?:actos?|relaci(?:ón|ones)|órganos?|deseo|excitación|placer|apetito|servicios?|favores|trato|acceso) (?:sexual|carnal)(?:es)?,
  prostitu\\p{L}+, prostíbulo, burdel, ramera, meretriz, proxeneta, puta, coño, verga, follar`);

/** Plain words in a plain sense, which in slang make a jibe or a name for a part of the body. */
const DELICATE = anyOf(`
  sexo, \\p{L}*sexual(?:es)?, lesbianas?, gay, afeminado, travesti, promiscu[oa], erección, cópula,
  ano, nalgas?, glúteos?, trasero, culo, pubis, púbico, senos?, mamas?, tetas?, pez(?:ón|ones),
  pechos, pecho (?:femenino|de (?:la |una )?mujer), menstruación, preservativo, condón,
  excrementos?, heces, defecar`);

/** By its labels or, as many have none but «coloquial», by what it says. */
export function isCoarse({ field, text, notes }: Omit<ArticleSense, 'coarse'>): boolean {
  const noted = (label: RegExp) =>
    notes.filter((note) => label.test(note.label)).map(({ text }) => text);
  const labels = [field, ...noted(/^Uso/)].join(' ');
  if (COARSE_LABEL.test(labels) || COARSE_LABEL_IN_TEXT.test(text)) return true;
  const wording = [text, ...noted(/^(?:Sinónimo|Ejemplo)/)].join(' ');
  if (INFORMAL_LABEL.test(labels)) return SEXUAL.test(wording) || DELICATE.test(wording);
  return SEXUAL.test(wording) && !NATURAL_SCIENCE.test(labels);
}
