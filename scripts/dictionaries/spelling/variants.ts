// A `!` marks a spelling that is right but all but out of use.

/** Beginnings that may be written either way, whatever follows. */
const STEMS = `oscur/obscur! sustanci/substanci sustitu/substitu sustra/substra suscri/subscri
  sustantiv/substantiv psicolog/sicolog psicológ/sicológ psicólog/sicólog psiquiatr/siquiatr
  psiquiátr/siquiátr psíquic/síquic armoní/harmoní! armónic/harmónic! armonios/harmonios!
  armoniz/harmoniz! transport/trasport transparen/trasparen transmi/trasmi transform/trasform
  transcurr/trascurr transcurs/trascurs transcri/trascri transfer/trasfer transfier/trasfier
  transfusi/trasfusi transbord/trasbord transatlántic/trasatlántic transpir/traspir
  transversal/trasversal transgre/trasgre trascend/transcend trasciend/transciend
  translúcid/traslúcid posguerra/postguerra posdata/postdata posgrado/postgrado
  reemplaz/remplaz reemplac/remplac reembols/rembols sobreesfuerz/sobresfuerz
  mexican/mejican cardíac/cardiac policíac/policiac maníac/maniac austríac/austriac
  paradisíac/paradisiac demoníac/demoniac afrodisíac/afrodisiac sabiond/sabihond
  pretencios/pretensios pardusc/parduzc verdusc/verduzc neozeland/neoceland pakistaní/paquistaní
  psicópat/sicópat psicosis/sicosis psicoanál/sicoanál psicoanal/sicoanal psicoterap/sicoterap`;

/** Words, with their plurals in -s. */
const WORDS = `hierba/yerba hierbabuena/yerbabuena hiedra/yedra arpa/harpa! arpía/harpía! bizcocho/biscocho!
  cinc/zinc cenit/cénit/zenit/zénit eccema/eczema ázimo/ácimo vídeo/video fútbol/futbol
  béisbol/beisbol básquetbol/basquetbol voleibol/vóleibol/volibol/vólibol chófer/chofer
  chóferes/choferes cóctel/coctel cócteles/cocteles icono/ícono período/periodo élite/elite
  olimpiada/olimpíada zodiaco/zodíaco amoniaco/amoníaco dinamo/dínamo ósmosis/osmosis
  alvéolo/alveolo reuma/reúma omóplato/omoplato bumerán/búmeran frijol/fríjol frijoles/fríjoles
  pudin/pudín karate/kárate misil/mísil pabilo/pábilo
  septiembre/setiembre séptimo/sétimo séptima/sétima ceviche/cebiche/seviche/sebiche
  biquini/bikini quiosco/kiosco kilo/quilo! kilómetro/quilómetro! kilogramo/quilogramo!
  kimono/quimono folclore/folklore/folclor/folklor yudo/judo yodo/iodo pijama/piyama
  bisnieto/biznieto bisnieta/biznieta mezcolanza/mescolanza endibia/endivia
  boceras/voceras seudónimo/pseudónimo gnomo/nomo enseguida/en_seguida
  deprisa/de_prisa aprisa/a_prisa enfrente/en_frente bocabajo/boca_abajo
  bocarriba/boca_arriba asimismo/así_mismo adonde/a_donde adónde/a_dónde entretanto/entre_tanto
  sobremanera/sobre_manera maleducado/mal_educado medianoche/media_noche
  alhelí/alelí ujier/hujier! cigoto/zigoto acimut/azimut póquer/póker caqui/kaki ibero/íbero
  biosfera/biósfera estratosfera/estratósfera rubeola/rubéola elixir/elíxir varices/várices
  aeróbic/aerobic bungaló/búngalo ole/olé sábila/zábila zonzo/sonso zonza/sonsa jineta/gineta
  tal_vez/talvez samurái/samuray friki/friqui`;

const groupsIn = (text: string) =>
  text.split(/\s+/).map((group) => group.replaceAll('_', ' ').split('/'));

const [STEM_GROUPS, WORD_GROUPS] = [groupsIn(STEMS), groupsIn(WORDS)];

function swapped(word: string, groups: string[][], ending: RegExp): string[] {
  return groups.flatMap((group) => {
    const own = group.find(
      (start) => word.startsWith(start) && ending.test(word.slice(start.length)),
    );
    if (own === undefined) return [];
    return group
      .filter((start) => start !== own)
      .map((start) => start.replace(/!$|(?<!!)$/, (mark) => word.slice(own.length) + mark));
  });
}

/** The other spellings of a word that the Academies accept. */
export const variantsOf = (word: string): string[] => [
  ...swapped(word, STEM_GROUPS, /^/),
  ...swapped(word, WORD_GROUPS, /^s?$/),
];
