import { type LetterRule } from './rule';

const doubts = ["gj"] as const;

export const G_J: LetterRule[] = [{
id: 'ger-gir', name: 'Verbos en -ger y -gir', text: 'Casi todos los verbos acabados en -ger o -gir llevan g delante de e y de i.', examples: 'proteger recoger elegir', doubts, writes: 'g', where: /._[eiéí][^gj]*$/, verbs: /[gj][ei]r$/, except: 'anejir brujir grujir *mejer recrujir *tejer crujir',},
{
id: 'dije', name: 'dije, traje y conduje', text: '«Decir», «traer», los verbos que salen de ellos y los acabados en -ducir llevan j, y no g, en sus pasados.', examples: 'dijeron trajimos condujeron', doubts, writes: 'j', where: /_[eié]/, verbs: /(decir|traer|ducir)$/, },
{
id: 'jear', name: 'Verbos en -jear', text: 'Casi todos los verbos acabados en -jear se escriben con j.', examples: 'cojear hojear canjear', doubts, writes: 'j', where: /._[eé][^gj]*$/, verbs: /[gj]ear$/, except: 'aspergear',},
{
id: 'jar', name: 'Verbos en -jar', text: 'Los verbos acabados en -jar conservan la j en todas sus formas.', examples: 'trabajé dibujen dejemos', doubts, writes: 'j', where: /._[eé](s|n|mos|is)?$/, verbs: /jar$/, },
{
id: 'aje', name: '-aje', text: 'Casi todas las palabras acabadas en -aje se escriben con j.', examples: 'viaje garaje paisaje', doubts, writes: 'j', where: /a_es?$/, of: /a[gj]es?$/, except: 'collage vintage ambages enálage hipálage',},
{
id: 'jeria', name: '-jería', text: 'Las palabras acabadas en -jería se escriben con j.', examples: 'relojería cerrajería brujería', doubts, writes: 'j', where: /_erías?$/, of: /ería$/, },
{
id: 'jero', name: '-jero y -jera', text: 'Casi todas las palabras acabadas en -jero o -jera se escriben con j.', examples: 'viajero agujero extranjero', doubts, writes: 'j', where: /[^í]_er[oa]s?$/, of: /er[oa]s?$/, except: 'manigero *ligero',},
{
id: 'eje', name: 'eje-', text: 'Casi todas las palabras que empiezan por eje- se escriben con j.', examples: 'ejemplo ejercicio ejército', doubts, writes: 'j', where: /^e_[eé]/,  except: 'egetano egeo',},
{
id: 'geo', name: 'geo-, «tierra»', text: 'Las palabras que empiezan por geo-, que quiere decir «tierra», se escriben con g.', examples: 'geografía geometría geología', doubts, writes: 'g', where: /^_e[oó](gr|l|m|t|c|d|f|p|e)/,  },
{
id: 'gest', name: 'gest-', text: 'Las palabras que empiezan por gest- se escriben con g.', examples: 'gesto gestión gesticular', doubts, writes: 'g', where: /^_est/,  },
{
id: 'logia', name: '-logía y -lógico', text: 'Las palabras acabadas en -logía, -lógico o -lógica se escriben con g.', examples: 'biología tecnología ecológico', doubts, writes: 'g', where: /lo_ías?$|ló_ic[oa]s?$/,  },
{
id: 'gente', name: '-gente y -gencia', text: 'Casi todas las palabras acabadas en -gente o -gencia se escriben con g.', examples: 'urgente inteligente agencia', doubts, writes: 'g', where: /_en(te|cia)s?$/,  except: 'majencia',},
{
id: 'gen', name: 'gen', text: 'Casi todos los nombres y adjetivos que llevan «gen» se escriben con g.', examples: 'imagen origen generoso', doubts, writes: 'g', where: /_[eé]n/, of: /[gj][eé]n/, except: 'aberenjenado jenab* jenízaro majencia piojento jena ajen* enajen* berenjen* jengibre comején jején',},
{
id: 'gio', name: '-gio, -gia y -gión', text: 'Casi todos los nombres y adjetivos acabados en -gio, -gia o -gión se escriben con g.', examples: 'colegio magia región', doubts, writes: 'g', where: /_i([oa]s?|ón|ones)$/, of: /i([oa]|ón)$/, except: '*plejia',},
{
id: 'gia', name: '-gía', text: 'Casi todos los nombres acabados en -gía se escriben con g.', examples: 'energía cirugía pedagogía', doubts, writes: 'g', where: /_ías?$/, of: /ía$/, except: 'alfarjía canonjía crujía lejía bujía herejía *plejía',},
{
id: 'legi', name: 'legi-', text: 'Casi todas las palabras que empiezan por legi- se escriben con g.', examples: 'legión legible legítimo', doubts, writes: 'g', where: /^le_[ií]/,  except: 'lejos lejía lejísimos lejitos',},
{
id: 'ja-jo-ju', name: 'ja, jo y ju', text: 'Delante de a, o, u, el sonido de «jamón» se escribe con j, porque la g sonaría como en «gato».', examples: 'jarra ojo jugo', doubts, writes: 'j', where: /_[aouáóú]/,  },
{
id: 'gue-gui', name: 'gue y gui', text: 'Para que la g suene como en «gato» delante de e o de i, se pone en medio una u que no suena y no lleva puntos.', examples: 'guerra guitarra juguete',  writes: 'gu', where: /_/, doubts: ['gu'], onlyWhereWritten: true, },
{
id: 'dieresis', name: 'güe y güi', text: 'Cuando la u suena entre la g y la e o la i, lleva dos puntos encima: la diéresis.', examples: 'pingüino cigüeña vergüenza',  writes: 'gü', where: /_/, doubts: ['gu'], onlyWhereWritten: true, }];
