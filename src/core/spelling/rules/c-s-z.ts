import { oneOf, type LetterRule } from './rule';

const doubts = ["csz","sz"] as const;

export const C_S_Z: LetterRule[] = [{
id: 'ces', name: 'Plurales en -ces', text: 'Las palabras que acaban en z hacen el plural en -ces.', examples: 'peces luces lápices', doubts, writes: 'c', where: /_es$/, of: /z$/, },
{
id: 'z-final', name: 'z al final', text: 'Una palabra acaba en z cuando su plural acaba en -ces, como «pez» y «peces».', examples: 'luz nariz voz', doubts: ['csz'], writes: 'z', where: /_$/, of: /z$/, },
{
id: 'zar-ce', name: 'De -zar a -ce', text: 'Los verbos acabados en -zar cambian la z por c delante de e.', examples: 'empecé crucemos abracen', doubts, writes: 'c', where: /_[eé](s|n|mos|is)?$/, atStemEnd: true, verbs: /zar$/, },
{
id: 'zco', name: '-zco y -zca', text: 'En los verbos como «conocer» y «conducir», las terminaciones -zco y -zca se escriben con z.', examples: 'conozco parezca conduzco', doubts, writes: 'z', where: /_c(o|a|as|an|amos|áis)$/, verbs: /c[ei]r$/, },
{
id: 'cer-cir', name: 'Verbos en -cer y -cir', text: 'Casi todos los verbos acabados en -cer o -cir llevan c delante de e y de i.', examples: 'crecer conocer decir', doubts, writes: 'c', where: /_[eiéí]/, verbs: /.[csz][ei]r$/, atStemEnd: true, except: '*cusir destoser enfusir musir transir *coser toser *asir',},
{
id: 'izar', name: 'Verbos en -izar', text: 'La terminación -izar, que convierte un nombre o un adjetivo en verbo, se escribe con z.', examples: 'realizar organizar utilizar', doubts, writes: 'z', where: /[ií]_[aoáó]/, verbs: oneOf('realizar organizar utilizar autorizar memorizar aterrorizar horrorizar tranquilizar actualizar finalizar localizar civilizar especializar familiarizar estabilizar neutralizar hospitalizar profundizar suavizar socializar simbolizar canalizar movilizar inmovilizar visualizar personalizar caracterizar modernizar alfabetizar colonizar fertilizar esterilizar legalizar generalizar normalizar agilizar urbanizar'), atStemEnd: true,},
{
id: 'acion', name: '-ación', text: 'Casi todas las palabras acabadas en -ación se escriben con c.', examples: 'estación habitación imaginación', doubts, writes: 'c', where: /a_i(ón|ones)$/, of: /ión$|ones$/, except: 'autocompasión ocasión *vasión *suasión abrasión pasión compasión',},
{
id: 'cc', name: '-cción', text: 'Se escribe -cción cuando en la familia hay una palabra con «ct», como «actor» para «acción».', examples: 'dirección protección construcción',  writes: 'cc', where: /_i(ón|ones)$/, doubts: ['cc'], of: oneOf('acción reacción atracción redacción extracción *fección *lección *rección *yección protección inspección *ducción *strucción infracción ficción adicción detección'), },
{
id: 'sion', name: '-presión, -misión, -visión…', text: 'Casi todas las palabras acabadas en -presión, -prensión, -gresión, -misión, -visión, -fusión, -clusión, -pulsión o -versión se escriben con s.', examples: 'expresión televisión diversión', doubts, writes: 's', where: /(pre|mi|vi|fu|clu|pul|ver|gre|pren)_i(ón|ones)$/, of: /ión$/, except: 'consumición',},
{
id: 'encia', name: '-ancia y -encia', text: 'Casi todas las palabras acabadas en -ancia o -encia se escriben con c.', examples: 'distancia paciencia ciencia', doubts, writes: 'c', where: /[ae]n_ias?$/, of: /ias?$/, except: 'ansia hortensia',},
{
id: 'anza', name: '-anza', text: 'Casi todos los nombres acabados en -anza se escriben con z.', examples: 'esperanza confianza adivinanza', doubts, writes: 'z', where: /an_as?$/, of: /an[sz]as?$/, except: 'ansa nansa pansa sansa secansa gansa',},
{
id: 'eza', name: 'Cualidades en -eza', text: 'Los nombres de cualidades acabados en -eza se escriben con z.', examples: 'belleza tristeza limpieza', doubts, writes: 'z', where: /e_as?$/, of: oneOf('belleza tristeza pobreza riqueza limpieza pureza dureza firmeza grandeza nobleza torpeza rareza ligereza delicadeza pereza destreza certeza franqueza gentileza sutileza agudeza aspereza bajeza fiereza flaqueza rudeza simpleza extrañeza entereza viveza'), },
{
id: 'azo', name: 'Golpes en -azo', text: 'Cuando -azo quiere decir «golpe» o «herida», se escribe con z.', examples: 'portazo codazo martillazo', doubts, writes: 'z', where: /a_os?$/, of: oneOf('portazo codazo balonazo pelotazo cabezazo puñetazo martillazo manotazo rodillazo zarpazo latigazo porrazo hachazo picotazo cañonazo flechazo balazo pinchazo batacazo coletazo escobazo tortazo mazazo arañazo'), },
{
id: 'cito', name: 'Diminutivos en -cito y -cillo', text: 'Las terminaciones -cito y -cillo, que hacen pequeña una cosa, se escriben con c.', examples: 'cochecito ratoncito panecillo', doubts, writes: 'c', where: /^(coche|pe[cz]e|pane|pobre|joven|raton|camion|corazon|rincon|cafe|flore|hombre|mujer|vieje|trene|lu[cz]e|pie[cz]e|jardin|boton|cancion|nube|leon|amor|calor|sole|pastor)_(it|ill)[oa]s?$/, },
{
id: 'oso', name: 'Adjetivos en -oso', text: 'La terminación -oso u -osa de los adjetivos se escribe con s.', examples: 'famoso cariñosa gracioso', doubts, writes: 's', where: /o_[oa]s?$/, of: /..o[sz]o$/, adjectives: true, },
{
id: 'isimo', name: '-ísimo', text: 'La terminación -ísimo o -ísima, que quiere decir «muy», se escribe con s.', examples: 'altísimo buenísima facilísimo', doubts, writes: 's', where: /í_im[oa]s?$/,  },
{
id: 'esimo', name: '-ésimo', text: 'Las palabras acabadas en -ésimo o -ésima se escriben con s, menos «décimo» y las que salen de ella.', examples: 'vigésimo centésimo pésimo', doubts, writes: 's', where: /é_im[oa]s?$/,  except: '*décimo *décima',},
{
id: 'sivo', name: '-sivo', text: 'Casi todas las palabras acabadas en -sivo o -siva se escriben con s.', examples: 'explosivo agresivo decisivo', doubts, writes: 's', where: /_iv[oa]s?$/, of: /ivo$/, except: 'nocivo lascivo',},
{
id: 'ismo', name: '-ismo e -ista', text: 'Las palabras acabadas en -ismo o -ista se escriben con s.', examples: 'turismo artista dentista', doubts, writes: 's', where: /.i_(mo|ta)s?$/, of: /(mo|ta)$/, },
{
id: 'ense', name: '-ense', text: 'Casi todas las palabras acabadas en -ense se escriben con s.', examples: 'canadiense costarricense circense', doubts, writes: 's', where: /en_es?$/, of: /en[csz]e$/, except: 'vascuence',},
{
id: 'es-esa', name: 'Adjetivos en -és y -esa', text: 'Los adjetivos acabados en -és llevan s también en femenino y en plural.', examples: 'francés inglesa japoneses', doubts, writes: 's', where: /é_$|e_(as?|es)$/, of: /és$/, adjectives: true, },
{
id: 'sis', name: '-sis', text: 'Casi todas las palabras acabadas en -sis se escriben con s.', examples: 'crisis análisis oasis', doubts, writes: 's', where: /._is$/, of: /is$/, except: 'colapiscis macis piscis glacis',},
{
id: 'ase', name: '-ase y -iese', text: 'Las terminaciones -ase y -ese de los verbos, como en «si yo cantase», se escriben con s.', examples: 'jugase comiesen tuviese', doubts, writes: 's', where: /([aá]|[iyj][eé])_e(s|n|mos|is)?$/, verbs: /^(?!.*(c[ei]r|zar)$)/, inEnding: true, },
{
id: 'ce-ci', name: 'ce y ci', text: 'Delante de e o de i casi nunca se escribe z: en su lugar va c.', examples: 'cena cine cocina', doubts, writes: 'c', where: /_[eiéí]/, not: 'z', except: 'azer* azimut* bulldozer coenzima elzevir* hertz* jacuzzi majzén neozeland* pizz* suazi zeda zelote zen zendo zenit zeugma zigo* zigurat zimbabuense zipizape ziszás ázimo zedilla blazer fanzine zíper zeta zigzag* zinc *nazi* enzim* kamikaze',},
{
id: 'za-zo-zu', name: 'za, zo y zu', text: 'Delante de a, o, u no puede ir c en lugar de z, porque sonaría como en «casa».', examples: 'zapato zorro azul', doubts, writes: 'z', where: /_[aouáóú]/, not: 'c', }];
