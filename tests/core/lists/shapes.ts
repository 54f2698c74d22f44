// Model-written lists, each in a shape that people bring. What it should give is written as
// «word=clue|word», where a word alone has no clue of its own.

export const SHAPES = [
  // Columns
  [
    'a column of ids',
    'Cod;Voz_ES;Cat;Equiv_EN\nB10;puerta;s;door\nB11;nadar;v;to swim\nB12;amargo;adj;bitter',
    'puerta=door|nadar=to swim|amargo=bitter',
  ],
  [
    'ids with no header',
    'u1-01,house,casa\nu1-02,garden,jardín\nu1-03,kitchen,cocina',
    'casa=house|jardín=garden|cocina=kitchen',
  ],
  [
    'a column that is mostly empty',
    'pez,peces,fish\nvaca,,cow\noveja,,sheep\ntoro,,bull',
    'pez=fish|vaca=cow|oveja=sheep|toro=bull',
  ],
  [
    'notes in a few rows',
    'el mapa\tmasculino aunque acaba en a\tmap\nla mesa\t\ttable\nel libro\t\tbook\nla silla\t\tchair',
    'el mapa=map|la mesa=table|el libro=book|la silla=chair',
  ],
  [
    'plurals beside the words',
    'luz;luces;Licht\nflor;flores;Blume\nárbol;árboles;Baum',
    'luz=Licht|flor=Blume|árbol=Baum',
  ],
  [
    'an example before the meaning',
    'llave\tPerdí la llave de casa.\tkey\nreloj\tMi reloj va con retraso.\twatch\nespejo\tEl espejo está roto.\tmirror',
    'llave=key|reloj=watch|espejo=mirror',
  ],
  [
    'an example and its translation',
    'perro;dog;El perro ladra.;The dog barks.\ngato;cat;El gato duerme.;The cat sleeps.',
    'perro=dog|gato=cat',
  ],
  [
    'topics first',
    'Frutas;pera;pear\nFrutas;uva;grape\nRopa;falda;skirt\nRopa;gorra;cap',
    'pera=pear|uva=grape|falda=skirt|gorra=cap',
  ],
  [
    'topic and level last',
    'perro;dog;animales;A1\nmesa;table;casa;A1\ngato;cat;animales;A2\nsilla;chair;casa;A2',
    'perro=dog|mesa=table|gato=cat|silla=chair',
  ],
  [
    'articles in a column',
    'el;puente;bridge\nla;calle;street\nla;plaza;square',
    'el puente=bridge|la calle=street|la plaza=square',
  ],
  [
    'genders in a column',
    'puente,m,bridge\ncalle,f,street\nplaza,f,square',
    'puente=bridge|calle=street|plaza=square',
  ],
  [
    'seven columns',
    'Id,Chapter,Type,English,Spanish,Notes,Level\n1,Uno,sustantivo,dog,el perro,,A1\n2,Uno,sustantivo,house,la casa,común,A1\n3,Uno,verbo,to eat,comer,,A1',
    'el perro=dog|la casa=house|comer=to eat',
  ],
  ['a frequency list', '1\ttiempo\t8231\n2\tvida\t7020\n3\tmundo\t6544', 'tiempo|vida|mundo'],
  ['numbers', 'uno;1\ndos;2\ntres;3\nveinte;20', 'uno=1|dos=2|tres=3|veinte=20'],
  [
    'sound files and links',
    'lluvia,lluvia.mp3,rain\nnieve,nieve.mp3,snow\nviento,viento.mp3,wind',
    'lluvia=rain|nieve=snow|viento=wind',
  ],
  [
    'tables side by side',
    'rojo\tred\t\tgrande\tbig\nazul\tblue\t\tpequeño\tsmall\nverde\tgreen\t\t\t',
    'rojo=red|grande=big|azul=blue|pequeño=small|verde=green',
  ],
  [
    'a word a column',
    'lunes\tmartes\tjueves\tviernes\nMonday\tTuesday\tThursday\tFriday',
    'lunes=Monday|martes=Tuesday|jueves=Thursday|viernes=Friday',
  ],
  [
    'a grid of words',
    'barco\tavión\ttren\ncoche\tmoto\tcamión',
    'barco|avión|tren|coche|moto|camión',
  ],
  [
    'an empty first column',
    ';;\n;Palabra;Pista\n;nube;Agua en el cielo\n;rayo;Chispa de la tormenta',
    'nube=Agua en el cielo|rayo=Chispa de la tormenta',
  ],
  [
    'every cell in quotes',
    '"tenedor","fork"\n"cuchillo","knife, blade"\n"vaso","glass"',
    'tenedor=fork|cuchillo=knife, blade|vaso=glass',
  ],
  ['a cell of two lines', 'piña;"Fruta\ntropical"\nlimón;Ácido', 'piña=Fruta tropical|limón=Ácido'],
  ['a stray quote', 'piña;"Fruta\nlimón;Ácido', 'piña="Fruta|limón=Ácido'],
  [
    'a quotation that starts a clue',
    'quijote\t"En un lugar" empieza su libro\nsancho\tSu escudero',
    'quijote="En un lugar" empieza su libro|sancho=Su escudero',
  ],
  [
    'a row of totals',
    'piña;Fruta tropical;1\nlimón;Muy ácido;2\nTotal;;3',
    'piña=Fruta tropical|limón=Muy ácido',
  ],

  [
    'clues that are numbered',
    'sol;Pista 1\nmar;Pista 2\nrío;Pista 3',
    'sol=Pista 1|mar=Pista 2|río=Pista 3',
  ],

  ['a block of code', '```csv\nsun,sol\nmoon,luna\n```', 'sol=sun|luna=moon'],

  // Which side is Spanish
  [
    'English first',
    'to take photos\tsacar fotos\nto get up\tlevantarse',
    'sacar fotos=to take photos|levantarse=to get up',
  ],
  [
    'English first, and a number',
    'pineapple,piña,3\nlemon,limón,3\ntrack,pista,4',
    'piña=pineapple|limón=lemon|pista=track',
  ],
  ['one row', 'pineapple,piña,3', 'piña=pineapple'],
  [
    'English that looks Spanish',
    'red = rojo\npie = tarta\nonce = una vez\nsale = rebajas\ncome = venir',
    'rojo=red|tarta=pie|una vez=once|rebajas=sale|venir=come',
  ],
  [
    'cognates',
    'hospital,hospital\nfamily,familia\nanimal,animal\nmusic,música',
    'hospital=hospital|familia=family|animal=animal|música=music',
  ],
  [
    'French first',
    'la pomme : la manzana\nle fromage : el queso\nle pain : el pan\nla mer : el mar',
    'la manzana=la pomme|el queso=le fromage|el pan=le pain|el mar=la mer',
  ],
  [
    'Italian first',
    'cane - perro\ntavolo - mesa\nfinestra - ventana\nletto - cama',
    'perro=cane|mesa=tavolo|ventana=finestra|cama=letto',
  ],
  [
    'Portuguese first',
    'janela;ventana\ncachorro;perro\ncadeira;silla\nrua;calle\nfaca;cuchillo',
    'ventana=janela|perro=cachorro|silla=cadeira|calle=rua|cuchillo=faca',
  ],
  [
    'German first',
    'der Hund – el perro\ndie Katze – el gato\ndas Haus – la casa',
    'el perro=der Hund|el gato=die Katze|la casa=das Haus',
  ],
  ['other scripts', '犬\tperro\n猫\tgato\nдом\tcasa', 'perro=犬|gato=猫|casa=дом'],
  ['pictures for clues', 'perro 🐶\tdog\ngato\t🐱\ncasa\t🏠', 'perro 🐶=dog|gato=🐱|casa=🏠'],
  [
    'the definition first',
    'Fruta tropical;piña\nAmarillo, ácido;limón\n;agua',
    'piña=Fruta tropical|limón=Amarillo, ácido|agua',
  ],
  [
    'questions and answers',
    'Pregunta,Respuesta\n¿Qué animal da leche?,vaca\n¿Dónde vive el rey?,palacio',
    'vaca=¿Qué animal da leche?|palacio=¿Dónde vive el rey?',
  ],
  [
    'synonyms',
    'grande: enorme\nfeliz: contento\nrápido: veloz',
    'grande=enorme|feliz=contento|rápido=veloz',
  ],
  [
    'opposites in cells',
    'alto\tbajo\nfrío\tcaliente\nlleno\tvacío',
    'alto=bajo|frío=caliente|lleno=vacío',
  ],
  [
    'terms that no dictionary has',
    'cloroplasto: orgánulo verde\nlisosoma: orgánulo que digiere\nplasmodesmo: canal entre células',
    'cloroplasto=orgánulo verde|lisosoma=orgánulo que digiere|plasmodesmo=canal entre células',
  ],
  [
    'countries and capitals',
    'Perú;Lima\nItalia;Roma\nChile;Santiago\nCuba;La Habana',
    'Perú=Lima|Italia=Roma|Chile=Santiago|Cuba=La Habana',
  ],
  [
    'two lists that face each other',
    'perro\tdog\ngato\tcat\ncasa\thouse\nwindow\tventana\ntable\tmesa',
    'perro=dog|gato=cat|casa=house|ventana=window|mesa=table',
  ],

  [
    'a faulty row among few',
    'apple\tla manzana\t3\nlemon\tlimón\t3\nkiwi\tkiwi 2\t4',
    'la manzana=apple|limón=lemon',
  ],

  [
    'the Spanish on the back',
    'Front,Back\nthe dog,el perro\nthe cat,el gato',
    'el perro=the dog|el gato=the cat',
  ],
  [
    'the Spanish as the translation',
    'Word;Traducción\nto run;correr\nhouse;casa',
    'correr=to run|casa=house',
  ],

  // Headers and titles
  ['a first word that could name a column', 'frente\nmejilla\nbarbilla', 'frente|mejilla|barbilla'],
  ['languages as words', 'español\ninglés\nfrancés', 'español|inglés|francés'],
  ['a first pair that could be a header', 'pista;track\nsol;sun', 'pista=track|sol=sun'],
  [
    'words of the classroom',
    'pregunta,question\nrespuesta,answer\nejemplo,example',
    'pregunta=question|respuesta=answer|ejemplo=example',
  ],
  [
    'terms of grammar',
    'verbo: Palabra de acción\nadjetivo: Dice cómo es algo',
    'verbo=Palabra de acción|adjetivo=Dice cómo es algo',
  ],
  [
    'a header of unforeseen names',
    'Lo que aprendo;En neerlandés\nmantequilla;boter\nmanzana;appel\nzumo;sap',
    'mantequilla=boter|manzana=appel|zumo=sap',
  ],
  [
    'a header in another language',
    'Vokabel\tÜbersetzung\nla playa\tder Strand\nel mar\tdas Meer',
    'la playa=der Strand|el mar=das Meer',
  ],
  [
    'a header in lower case',
    'spanish,english\nlibro,book\nlápiz,pencil',
    'libro=book|lápiz=pencil',
  ],
  [
    'a header that names the topic',
    'Animal;Descripción\nOso;Duerme en invierno\nLobo;Aúlla de noche',
    'oso=Duerme en invierno|lobo=Aúlla de noche',
  ],
  ['a header alone', 'Palabra,Pista,Unidad', ''],
  ['a header over words alone', 'Palabras\npiña\nlimón', 'piña|limón'],
  [
    'titles above the header',
    'Colegio del Río;;\nLengua, 4.º B;;\n;;\nN.º;Palabra;Significado\n1;valle;Llano entre montes\n2;cima;Lo más alto',
    'valle=Llano entre montes|cima=Lo más alto',
  ],
  [
    'a header on each page',
    'Palabra\tPista\nsol\tAstro\nmar\tAgua salada\nPalabra\tPista\nrío\tAgua que corre',
    'sol=Astro|mar=Agua salada|río=Agua que corre',
  ],
  [
    'Markdown tables',
    '# Repaso\n\n## Casa\n\n| Cosa | Cómo se dice |\n| :-- | :-- |\n| **cama** | bed |\n| sofá | couch |\n\n## Campo\n\n| English | Spanish |\n|---|---|\n| tree | árbol |\n| river | río |',
    'cama=bed|sofá=couch|árbol=tree|río=river',
  ],
  [
    'a Markdown list',
    '### Verbos\n- **saltar:** to jump\n- **correr:** to run\n- **nadar:** to swim',
    'saltar=to jump|correr=to run|nadar=to swim',
  ],
  [
    'sections',
    'Frutas\npera - pear\nuva - grape\n\nRopa\nfalda - skirt\ngorra - cap',
    'pera=pear|uva=grape|falda=skirt|gorra=cap',
  ],
  [
    'sections among capitals',
    'Cocina\nOlla: Para cocer\nSartén: Para freír\n\nBaño\nToalla: Para secarse\nJabón: Para lavarse',
    'olla=Para cocer|sartén=Para freír|toalla=Para secarse|jabón=Para lavarse',
  ],
  [
    'sections in a sheet',
    'LA CASA;\npuerta;door\ntecho;roof\nEL CAMPO;\nárbol;tree\nrío;river',
    'puerta=door|techo=roof|árbol=tree|río=river',
  ],
  [
    'sections of words alone',
    'Animales:\nvaca\noveja\n\nColores:\nrojo\nazul',
    'vaca|oveja|rojo|azul',
  ],
  [
    'sections with no colon',
    'Cocina\nolla\nsartén\n\nBaño\ntoalla\njabón',
    'olla|sartén|toalla|jabón',
  ],
  [
    'sections on a line each',
    'Frutas: pera, uva, melón y sandía.\nRopa: falda, gorra, camisa',
    'pera|uva|melón|sandía|falda|gorra|camisa',
  ],
  [
    'a handout',
    'Nombre: ____________\nUnidad 3: La ciudad\n\n1. acera: Por donde se camina\n2. farola: Da luz a la calle\n3. semáforo: Tiene tres colores\n\nPágina 1',
    'acera=Por donde se camina|farola=Da luz a la calle|semáforo=Tiene tres colores',
  ],
  [
    'a title with a colon',
    'Vocabulario: el mar\nola: Agua que sube y baja\nfaro: Torre con luz',
    'ola=Agua que sube y baja|faro=Torre con luz',
  ],
  ['a title over words alone', 'Dictado del viernes\n\nburro\nvaca\nabeja', 'burro|vaca|abeja'],
  [
    'a word with no clue comes first',
    'agua\npiña: Fruta tropical\nlimón: Muy ácido',
    'agua|piña=Fruta tropical|limón=Muy ácido',
  ],
  [
    'words that could start a title',
    'tema: asunto\nlista de espera: waiting list\nsemana: siete días',
    'tema=asunto|lista de espera=waiting list|semana=siete días',
  ],

  // Separators
  [
    'one of the owner’s own',
    'nube @@ cloud\nsol @@ sun\nluna @@ moon',
    'nube=cloud|sol=sun|luna=moon',
  ],
  ['slashes', 'nube / cloud\nsol / sun\nluna / moon', 'nube=cloud|sol=sun|luna=moon'],
  ['tight slashes', 'nube/cloud\nsol/sun\nluna/moon', 'nube=cloud|sol=sun|luna=moon'],
  ['tight hyphens', 'nube-cloud\nsol-sun\nluna-moon', 'nube=cloud|sol=sun|luna=moon'],
  ['tight dashes', 'nube–cloud\nsol—sun\nluna–moon', 'nube=cloud|sol=sun|luna=moon'],
  ['arrows', 'nube -> cloud\nsol → sun\nluna => moon', 'nube=cloud|sol=sun|luna=moon'],
  ['double colons', 'nube::cloud\nsol::sun', 'nube=cloud|sol=sun'],
  ['bars', 'nube | cloud\nsol | sun', 'nube=cloud|sol=sun'],
  ['rows of dots', 'nube ........ cloud\nsol .......... sun', 'nube=cloud|sol=sun'],
  [
    'a dictionary’s full stop',
    'Acequia. Canal para regar.\nNoria. Rueda que saca agua.\nPozo. Hoyo con agua.',
    'acequia=Canal para regar.|noria=Rueda que saca agua.|pozo=Hoyo con agua.',
  ],
  [
    'columns of spaces',
    'la nube      the cloud\nel sol       the sun\nsacar fotos  to take photos',
    'la nube=the cloud|el sol=the sun|sacar fotos=to take photos',
  ],
  [
    'tabs that line up',
    'sol\t\t\tsun\nmariposa\tbutterfly\nluna\t\tmoon\nárbol\t\ttree',
    'sol=sun|mariposa=butterfly|luna=moon|árbol=tree',
  ],
  [
    'brackets',
    'la nube (cloud)\nel sol (sun)\nllover (to rain)',
    'la nube=cloud|el sol=sun|llover=to rain',
  ],
  [
    'a table copied from a PDF',
    'la nube the cloud\nel viento the wind\nllover to rain\nnevar to snow',
    'la nube=the cloud|el viento=the wind|llover=to rain|nevar=to snow',
  ],
  [
    'a sign that changes by line',
    'sol: sun\nluna - moon\nnube = cloud\nmar\tsea',
    'sol=sun|luna=moon|nube=cloud|mar=sea',
  ],
  [
    'a line typed under cells',
    'sun\tsol\nmoon\tluna\ncloud\tnube\nmar: Agua salada\nrío',
    'sol=sun|luna=moon|nube=cloud|mar=Agua salada|río',
  ],
  ['cards on one line', 'pato,duck;rana,frog;oso,bear', 'pato=duck|rana=frog|oso=bear'],
  [
    'typed cards on one line',
    'pato = duck, rana = frog, oso = bear',
    'pato=duck|rana=frog|oso=bear',
  ],
  [
    'cards with tabs on one line',
    'pato\tduck;rana\tfrog;oso\tbear;',
    'pato=duck|rana=frog|oso=bear',
  ],
  [
    'cards with two signs of their own',
    'pato>>duck##rana>>frog##oso>>bear',
    'pato=duck|rana=frog|oso=bear',
  ],
  ['pairs with only commas', 'pato,duck,rana,frog,oso,bear', 'pato=duck|rana=frog|oso=bear'],
  [
    'a comma in a clue, with no space',
    'coger,to take,to catch\nabrir,to open\ncerrar,to close',
    'coger=to take, to catch|abrir=to open|cerrar=to close',
  ],
  [
    'a comma in every clue',
    'coger,to take, to catch\nechar,to throw, to pour',
    'coger=to take, to catch|echar=to throw, to pour',
  ],
  [
    'a comma in a word',
    'el pez, los peces,fish\nla vaca,cow\nel toro,bull',
    'el pez, los peces=fish|la vaca=cow|el toro=bull',
  ],
  [
    'signs in a typed clue',
    'hora: Son 60 minutos; 3:00, por ejemplo\nguion: Signo - corto',
    'hora=Son 60 minutos; 3:00, por ejemplo|guion=Signo - corto',
  ],
  ['a comma after a semicolon', 'niño;persona, joven', 'niño=persona, joven'],
  ['one typed line with a comma', 'piña, Fruta tropical', 'piña=Fruta tropical'],
  [
    'typed lines saved by a spreadsheet',
    '"sol: Astro, estrella",,\nluna: Satélite,,\nmar: Agua salada,,',
    'sol=Astro, estrella|luna=Satélite|mar=Agua salada',
  ],
  [
    'a CSV saved into one column',
    '"sol,Astro";\n"limón,""Amarillo, ácido""";\n"mar,Agua salada";',
    'sol=Astro|limón=Amarillo, ácido|mar=Agua salada',
  ],

  // Clues on other lines
  [
    'the clue on the line below',
    'desierto\nLugar seco y con arena\n\nselva\nBosque muy húmedo\n\ncosta\nOrilla del mar',
    'desierto=Lugar seco y con arena|selva=Bosque muy húmedo|costa=Orilla del mar',
  ],
  [
    'lines that take turns',
    'el cuello\nneck\nla espalda\nback\nel dedo\nfinger',
    'el cuello=neck|la espalda=back|el dedo=finger',
  ],
  [
    'turns under a title, English first',
    'Body parts\nneck\ncuello\nback\nespalda\nfinger\ndedo',
    'cuello=neck|espalda=back|dedo=finger',
  ],
  ['turns with double spacing', 'cuello\n\nneck\n\nespalda\n\nback', 'cuello=neck|espalda=back'],
  [
    'paragraphs of several lines',
    'Geografía\n\nDelta\nTerreno que un río deja\nen su desembocadura.\n\nGolfo\nEntrada grande del mar.',
    'delta=Terreno que un río deja en su desembocadura.|golfo=Entrada grande del mar.',
  ],
  [
    'a word with a colon, and its clue below',
    'Delta:\nTerreno que deja un río.\nGolfo:\nEntrada grande del mar.',
    'delta=Terreno que deja un río.|golfo=Entrada grande del mar.',
  ],
  [
    'a wrapped clue',
    'glaciar: Masa de hielo que baja por una alta\nmontaña nevada\nduna: Colina de arena que el viento va moviendo\noasis: Lugar con agua',
    'glaciar=Masa de hielo que baja por una alta montaña nevada|duna=Colina de arena que el viento va moviendo|oasis=Lugar con agua',
  ],
  [
    'a clue wrapped at its last word',
    '1. Glaciar: Masa de hielo que baja por una\nmontaña.\n2. Duna: Colina de arena.\n3. Oasis: Lugar con agua.',
    'glaciar=Masa de hielo que baja por una montaña.|duna=Colina de arena.|oasis=Lugar con agua.',
  ],
  [
    'a clue wrapped twice',
    'fotosíntesis - Proceso por el que las plantas\nfabrican su alimento con agua, aire y la luz\ndel sol\nraíz - Parte que está bajo tierra',
    'fotosíntesis=Proceso por el que las plantas fabrican su alimento con agua, aire y la luz del sol|raíz=Parte que está bajo tierra',
  ],
  [
    'words with no clue after a long one',
    'piña: Fruta tropical de pulpa amarilla y dulce\nagua\nlimón: Fruta amarilla de sabor muy, muy ácido\nsacar fotos',
    'piña=Fruta tropical de pulpa amarilla y dulce|agua|limón=Fruta amarilla de sabor muy, muy ácido|sacar fotos',
  ],

  // Words alone
  ['on one line', 'piña, limón, agua', 'piña|limón|agua'],
  ['two on one line', 'naranja, lima', 'naranja|lima'],
  [
    'on several lines',
    'burro, vaca, abeja,\nhuevo, hielo, hoja',
    'burro|vaca|abeja|huevo|hielo|hoja',
  ],
  ['with spaces between', 'burro vaca abeja huevo', 'burro|vaca|abeja|huevo'],
  ['with dashes between', 'burro - vaca - abeja - huevo - hielo', 'burro|vaca|abeja|huevo|hielo'],
  [
    'numbered in several ways',
    '1. burro\n2) vaca\n3.- abeja\n4 - huevo\n(5) hielo\n6 hoja\ng) hilo',
    'burro|vaca|abeja|huevo|hielo|hoja|hilo',
  ],
  [
    'in paragraphs',
    'burro\nvaca\n\nhuevo\nhielo\n\ngente\ngigante',
    'burro|vaca|huevo|hielo|gente|gigante',
  ],
  [
    'that the dictionary lacks',
    'tlacuache\nmesa\nmolcajete\nchamoy\npozole\ntejocote',
    'tlacuache|mesa|molcajete|chamoy|pozole|tejocote',
  ],
  [
    'phrases',
    'sacar fotos\ntener mucha hambre\nir de compras\nhacer la cama',
    'sacar fotos|tener mucha hambre|ir de compras|hacer la cama',
  ],
  [
    'words and phrases by turns',
    'playa\nsacar fotos\nmaleta\nhacer cola',
    'playa|sacar fotos|maleta|hacer cola',
  ],
  [
    'with their plurals',
    'el lápiz, los lápices\nla luz, las luces',
    'el lápiz, los lápices|la luz, las luces',
  ],
  [
    'with their feminines',
    'alto/a\nbajo/a\nrubio, -a\nmoreno, morena',
    'alto/a|bajo/a|rubio, -a|moreno, morena',
  ],
  [
    'with marks of grammar',
    'conocer (zc)\npensar (ie)\nagua (fem)',
    'conocer (zc)|pensar (ie)|agua (fem)',
  ],
  [
    'sentences',
    'No tengo sed, gracias.\n¿Qué hora es?\nHola, ¿qué tal?',
    'No tengo sed, gracias.|¿Qué hora es?|Hola, ¿qué tal?',
  ],

  // Entries
  [
    'two synonyms, each with its feminine',
    'guapo/a, lindo/a\tpretty\nbajo/a\tshort',
    'guapo/a, lindo/a=pretty|bajo/a=short',
  ],
  [
    'a phrase with a comma',
    'Está muy bien, señora.\tIt is fine, madam.\nBuenas noches.\tGood night.',
    'Está muy bien, señora.=It is fine, madam.|Buenas noches.=Good night.',
  ],
  [
    'a dash before the ending',
    'aburrido–a: bored\nnervioso–a: nervous',
    'aburrido–a=bored|nervioso–a=nervous',
  ],
  [
    'a colon in brackets',
    'conocer (c: zc): to know\npoder (o>ue): can',
    'conocer (c: zc)=to know|poder (o>ue)=can',
  ],
  ['one word twice', 'banco: Asiento\nel banco: Guarda dinero', 'banco=Asiento / Guarda dinero'],
  [
    'one word with two articles',
    'el papa: Vive en Roma\nla papa: Patata',
    'el papa=Vive en Roma|la papa=Patata',
  ],
  [
    'names among common words',
    'Valencia: Ciudad del este\nplaya: Orilla de arena\nSuiza: País de los Alpes\nqueso: Se hace con leche',
    'Valencia=Ciudad del este|playa=Orilla de arena|Suiza=País de los Alpes|queso=Se hace con leche',
  ],
  [
    'names among capitals',
    'Playa\nValencia\nLeón\nSuiza\nQueso\nMonte\nTigre\nNieve\nBarco',
    'playa|Valencia|león|Suiza|queso|monte|tigre|nieve|barco',
  ],
  [
    'countries',
    'México\nChile\nParaguay\nCosta Rica\nPerú\nChina',
    'México|Chile|Paraguay|Costa Rica|Perú|China',
  ],
  [
    'markup that was typed',
    'sol: </script><b>x</b> &amp;\nmar: <i>azul</i>',
    'sol=</script><b>x</b> &amp;|mar=<i>azul</i>',
  ],

  // Several of these at once
  [
    'a title, sections and bullets',
    'Vocabulario Unidad 5\n\nLos animales\n• el perro – dog\n• el gato – cat\n\nLa ropa\n• la falda – skirt\n• el abrigo – coat',
    'el perro=dog|el gato=cat|la falda=skirt|el abrigo=coat',
  ],
  [
    'a verb’s forms before its meaning',
    'infinitivo;yo;él;inglés\ntener;tengo;tiene;to have\nser;soy;es;to be\nir;voy;va;to go',
    'tener=to have|ser=to be|ir=to go',
  ],
  [
    'the commonest words, with their class',
    '1,el,the,art\n2,de,of,prep\n3,que,that,conj\n4,ser,to be,v\n5,casa,house,nf',
    'el=the|de=of|que=that|ser=to be|casa=house',
  ],
  [
    'a PDF’s table with genders',
    'abeja (f.) bee\nperro (m.) dog\nvaca (f.) cow',
    'abeja (f.)=bee|perro (m.)=dog|vaca (f.)=cow',
  ],
  [
    'dashes between three columns',
    'dog - perro - 1\ntable - mesa - 1\nred - rojo - 2',
    'perro=dog|mesa=table|rojo=red',
  ],
  [
    'lines labelled Q and A',
    'Q: ¿Qué animal ladra?\nA: perro\nQ: ¿Qué animal maúlla?\nA: gato',
    'perro=¿Qué animal ladra?|gato=¿Qué animal maúlla?',
  ],
  [
    'lines with labels',
    'Palabra: volcán\nPista: Montaña que echa lava\n\nPalabra: isla\nPista: Tierra rodeada de agua',
    'volcán=Montaña que echa lava|isla=Tierra rodeada de agua',
  ],
  [
    'a numbered word over its clue',
    '1. volcán\n   Montaña que echa lava\n2. isla\n   Tierra rodeada de agua',
    'volcán=Montaña que echa lava|isla=Tierra rodeada de agua',
  ],
  [
    'the clue on the line above',
    'Montaña que echa lava\nvolcán\n\nTierra rodeada de agua\nisla',
    'volcán=Montaña que echa lava|isla=Tierra rodeada de agua',
  ],
  [
    'a paragraph with no clue',
    'volcán\nMontaña que echa lava\n\nisla\n\nvalle\nLlanura entre montañas',
    'volcán=Montaña que echa lava|isla|valle=Llanura entre montañas',
  ],
  [
    'cards on one line, English first',
    'sheep,oveja;goat,cabra;pig,cerdo;hen,gallina',
    'oveja=sheep|cabra=goat|cerdo=pig|gallina=hen',
  ],
  [
    'a comma in a clue that comes first',
    'to carry,to wear,llevar\nto go up,subir\nto go down,bajar\nto leave,salir',
    'llevar=to carry, to wear|subir=to go up|bajar=to go down|salir=to leave',
  ],
  [
    'a header in the owner’s words',
    'Mi lista;Mi idioma\nqueso;ser\nleche;mleko\nhuevo;jajko',
    'queso=ser|leche=mleko|huevo=jajko',
  ],
  ['boxes to tick', '- [ ] perro\n- [x] gato\n- [ ] vaca', 'perro|gato|vaca'],
  [
    'synonyms after a slash',
    'el coche / el carro\nel zumo / el jugo\nla patata / la papa',
    'el coche / el carro|el zumo / el jugo|la patata / la papa',
  ],
  [
    'a word and its synonyms',
    'Feliz: contento, alegre, dichoso\nTriste: apenado, afligido, mustio',
    'feliz=contento, alegre, dichoso|triste=apenado, afligido, mustio',
  ],
  [
    'a column for each week',
    'Semana 1\tSemana 2\tSemana 3\nburro\thuevo\tgente\nvaca\thielo\tgigante',
    'burro|huevo|gente|vaca|hielo|gigante',
  ],
  [
    'clues wrapped after a little word',
    'mamífero: Animal que mama de pequeño y\ntiene pelo\nave: Animal con plumas\npez: Animal con escamas que vive en el\nagua',
    'mamífero=Animal que mama de pequeño y tiene pelo|ave=Animal con plumas|pez=Animal con escamas que vive en el agua',
  ],
  [
    'a wrapped line with a colon',
    'átomo: Parte más pequeña de un elemento que conserva\nsus propiedades, formada por: núcleo y corteza\nion: Átomo con carga',
    'átomo=Parte más pequeña de un elemento que conserva sus propiedades, formada por: núcleo y corteza|ion=Átomo con carga',
  ],
  [
    'a column of pronunciations',
    'perro\t/ˈpero/\tdog\ngato\t/ˈɡato/\tcat\nvaca\t/ˈbaka/\tcow',
    'perro=dog|gato=cat|vaca=cow',
  ],
  [
    'the languages named in every row',
    'Spanish,English,perro,dog\nSpanish,English,gato,cat\nSpanish,English,vaca,cow',
    'perro=dog|gato=cat|vaca=cow',
  ],
  [
    'a table drawn in text',
    '+-------+-----+\n| perro | dog |\n+-------+-----+\n| gato  | cat |\n+-------+-----+',
    'perro=dog|gato=cat',
  ],
  [
    'phrases, a comma and a space',
    '¡Hola!, Hello!\n¿Qué tal?, How are you?\nGracias, Thank you',
    '¡Hola!=Hello!|¿Qué tal?=How are you?|gracias=Thank you',
  ],
  ['«palabra» among words', 'palabra\nfrase\nletra\nsílaba', 'palabra|frase|letra|sílaba'],
  [
    'a header in Polish',
    'Hiszpański;Polski\nokno;ventana\npies;perro\nstół;mesa',
    'ventana=okno|perro=pies|mesa=stół',
  ],
  [
    'prose between two tables',
    'Español | Inglés\n--- | ---\npera | pear\nuva | grape\n\nTexto de relleno entre las dos tablas.\n\nPrenda | Traducción\n--- | ---\nfalda | skirt',
    'pera=pear|uva=grape|falda=skirt',
  ],
  [
    'phrases with commas, between semicolons',
    'Sí, claro.;Yes, of course.\nNo, nunca.;No, never.\nPerdone, ¿dónde está el baño?;Excuse me, where is the toilet?',
    'Sí, claro.=Yes, of course.|No, nunca.=No, never.|Perdone, ¿dónde está el baño?=Excuse me, where is the toilet?',
  ],
  ['a doubled semicolon', 'silla ;; chair\nmesa ;; table', 'silla=chair|mesa=table'],
  [
    'words in capitals over their clues',
    'VOLCÁN\nMontaña que echa lava.\nISLA\nTierra rodeada de agua.\nVALLE\nLlanura entre montañas.',
    'volcán=Montaña que echa lava.|isla=Tierra rodeada de agua.|valle=Llanura entre montañas.',
  ],
  [
    'clues wrapped at an adverb and an adjective',
    'eclipse - Ocultación de un astro por otro que se pone\ndelante\ngalaxia - Conjunto enorme de estrellas, gas y polvo\ncósmico\nluna - Satélite de la Tierra',
    'eclipse=Ocultación de un astro por otro que se pone delante|galaxia=Conjunto enorme de estrellas, gas y polvo cósmico|luna=Satélite de la Tierra',
  ],
  [
    'many commas in the clues',
    'llevar,to carry,to wear,to take\nsubir,to go up,to climb\nbajar,to go down,to lower\nsalir,to leave,to go out\nir,to go\nver,to see,to watch',
    'llevar=to carry, to wear, to take|subir=to go up, to climb|bajar=to go down, to lower|salir=to leave, to go out|ir=to go|ver=to see, to watch',
  ],
  [
    'entities with no tags',
    'cuchara\tspoon&amp;fork\ncaf&eacute;\tcoffee',
    'cuchara=spoon&fork|café=coffee',
  ],
  [
    'articles beside clues of one word',
    'el pingüino: ave\nla Ñ: letra\nel ñu: antílope',
    'el pingüino=ave|el ñu=antílope',
  ],

  // Bullets and numbers
  ['numbers on one line', '1. perro 2. gato', 'perro|gato'],
  [
    'numbered cards on one line',
    '1) perro: Ladra 2) la vaca: Da leche 4) gato: Maúlla',
    'perro=Ladra|la vaca=Da leche|gato=Maúlla',
  ],
  ['letters on one line', 'a) perro, b) gato, c) sacar fotos', 'perro|gato|sacar fotos'],
  ['a label before the numbers', 'Palabras: 1. perro 2. gato 3. vaca', 'perro|gato|vaca'],
  [
    'numbered columns side by side',
    '1. perro\t\t4. oveja\n2. gato\t\t5. cabra\n3. vaca',
    'perro|gato|vaca|oveja|cabra',
  ],
  [
    'numbered tables side by side',
    '1\tperro\tdog\t3\toveja\tsheep\n2\tgato\tcat\t4\tcabra\tgoat',
    'perro=dog|oveja=sheep|gato=cat|cabra=goat',
  ],
  [
    'a column of numbers that goes on counting',
    '1\tperro\t3\tdog\n2\tgato\t4\tcat',
    'perro=dog|gato=cat',
  ],
  ['bare numbers side by side', '1 perro   3 oveja\n2 gato   4 cabra', 'perro|gato|oveja|cabra'],
  [
    'numbered senses',
    '1. banco: 1. Asiento. 2. Empresa.\n2. gato: 1. Animal. 2. Herramienta.',
    'banco=1. Asiento. 2. Empresa.|gato=1. Animal. 2. Herramienta.',
  ],
  [
    'a number in a numbered clue',
    '1 bici: Tiene 2 ruedas\n2 coche: Tiene 4 ruedas',
    'bici=Tiene 2 ruedas|coche=Tiene 4 ruedas',
  ],
  [
    'Word’s three levels of bullets',
    '·\tel perro – dog\no\tel cachorro – puppy\n§\tla vaca – cow',
    'el perro=dog|el cachorro=puppy|la vaca=cow',
  ],
  [
    'Roman numerals',
    'i)\tperro: ladra\nii)\tgato: maúlla\nIII. vaca: muge',
    'perro=ladra|gato=maúlla|vaca=muge',
  ],
  [
    'outline numbers and ordinals',
    '1.1. perro: Ladra\n2ª gato: Maúlla\n#3 vaca: Muge',
    'perro=Ladra|gato=Maúlla|vaca=Muge',
  ],
  ['the bullets of a chat', '✅ perro\n✅ gato\n👉 vaca', 'perro|gato|vaca'],
  ['a blank after the number', '1. ________ perro\n2. ________ gato', 'perro|gato'],
  ['italics, quotes and full stops', '*perro*\n_gato_\n«oveja»\nVaca.', 'perro|gato|oveja|vaca'],

  // Dictionaries and handouts
  [
    'a mark of grammar for a separator',
    'perro, m. dog, hound\ncasa f. house\ncorrer, v. to run',
    'perro, m.=dog, hound|casa f.=house|correr, v.=to run',
  ],
  ['one line of a dictionary', 'perro, m. dog', 'perro, m.=dog'],
  [
    'several marks of grammar',
    'artista m. y f. artist\ngafas f. pl. glasses\ncomer v. tr. to eat',
    'artista m. y f.=artist|gafas f. pl.=glasses|comer v. tr.=to eat',
  ],
  [
    'an example under each word',
    'Acera: Orilla de la calle.\nEjemplo: Camina por la acera.\nFarola: Luz de la calle.\nEjemplo: La farola se apagó.',
    'acera=Orilla de la calle.|farola=Luz de la calle.',
  ],
  [
    'a wide table, a cell to a line',
    'Español\nInglés\nEjemplo\nperro\ndog\nEl perro ladra.\ngato\ncat\nEl gato duerme.',
    'perro=dog|gato=cat',
  ],
  [
    'a worksheet’s heading',
    'Spelling list – Week 3\nName: ______  Date: ______\n\n1. la manzana – apple\n2. el plátano – banana\n3. las uvas – grapes',
    'la manzana=apple|el plátano=banana|las uvas=grapes',
  ],
  [
    'a crossword’s key',
    'Horizontales\n1. Animal que ladra: PERRO\n3. Da leche: VACA\nVerticales\n2. Animal que maúlla: GATO',
    'perro=Animal que ladra|vaca=Da leche|gato=Animal que maúlla',
  ],
  [
    'named columns of words',
    'Agudas\tLlanas\tEsdrújulas\ncamión\tárbol\tpájaro\nsofá\tlápiz\tmúsica',
    'camión|árbol|pájaro|sofá|lápiz|música',
  ],
  [
    'words spelt out',
    'c a s a: house\nP-E-R-R-O: dog\nvocal: a e i o u',
    'casa=house|perro=dog|vocal=a e i o u',
  ],
  [
    'two cards to a line',
    'perro = dog; gato = cat\nvaca = cow; oveja = sheep\nmesa = table; silla = chair\npan = bread',
    'perro=dog|gato=cat|vaca=cow|oveja=sheep|mesa=table|silla=chair|pan=bread',
  ],
  [
    'two cards to a line, with commas',
    'perro - dog, gato - cat\nvaca - cow, oveja - sheep',
    'perro=dog|gato=cat|vaca=cow|oveja=sheep',
  ],
  [
    'a label inside each clue',
    'ir: to go; pretérito: fui\ntener: to have; pretérito: tuve',
    'ir=to go; pretérito: fui|tener=to have; pretérito: tuve',
  ],
  [
    'words rarer than their clues',
    'Palabra;Significado\nóbice;obstáculo\nínclito;famoso\nprístino;puro',
    'óbice=obstáculo|ínclito=famoso|prístino=puro',
  ],
  [
    'capitals under the name of the words',
    'Palabra,Pista\nPerro,animal\nRosa,flor',
    'perro=animal|rosa=flor',
  ],
  ['words in syllables', 'ca-sa\npe-rro\nma-ri-po-sa', 'casa|perro|mariposa'],
  ['three words in a sentence', 'burro, vaca y abeja.', 'burro|vaca|abeja'],
  [
    'languages named the wrong way round',
    'Español;Inglés\ndog;perro\ncat;gato\nred;rojo',
    'perro=dog|gato=cat|rojo=red',
  ],
  [
    'the clue before the word, and named so',
    'Pista;Palabra\nAnimal que ladra;perro\nDa leche;vaca',
    'perro=Animal que ladra|vaca=Da leche',
  ],
  [
    'a letter to the families',
    'Queridas familias:\nhuevo\nhielo\n\nUn saludo,\nMarta',
    'huevo|hielo',
  ],
  ['capital letters on one line', 'A) perro B) gato C) vaca', 'perro|gato|vaca'],
  [
    'clues whose numbers go on counting',
    '1 triángulo: Tiene 3 lados\n2 cuadrado: Tiene 4 lados',
    'triángulo=Tiene 3 lados|cuadrado=Tiene 4 lados',
  ],
  ['marks of grammar and no clue', 'agua f. sing.\ngafas f. pl.', 'agua f. sing.|gafas f. pl.'],

  // JSON
  [
    'JSON by columns',
    '{"palabras":["perro","gato"],"pistas":["Ladra","Maúlla"]}',
    'perro=Ladra|gato=Maúlla',
  ],
  ['JSON of words', '["perro", "gato", "vaca"]', 'perro|gato|vaca'],
  ['JSON of pairs', '[["dog","perro"],["cat","gato"]]', 'perro=dog|gato=cat'],
  [
    'JSON of records',
    '[{"palabra":"perro","pista":"Dice \\"guau\\""},{"palabra":"gato","pista":"Maúlla,\\taraña"},{"palabra":"agua"}]',
    'perro=Dice "guau"|gato=Maúlla, araña|agua',
  ],
  [
    'JSON by word',
    '{\n  "perro": "dog",\n  "constructor": "builder"\n}',
    'perro=dog|constructor=builder',
  ],
  [
    'JSON with several meanings',
    '{"perro":["dog","hound"],"gato":["cat"]}',
    'perro=dog, hound|gato=cat',
  ],
  [
    'JSON with a record by word',
    '{"perro":{"en":"dog","nivel":1},"gato":{"en":"cat","nivel":2}}',
    'perro=dog|gato=cat',
  ],
  [
    'JSON with a title',
    '{"title":"Tema 1","words":[{"id":1,"en":"dog","es":"perro"},{"id":2,"en":"cat","es":"gato"}]}',
    'perro=dog|gato=cat',
  ],
  [
    'JSON in sections',
    '{"animales":{"perro":"dog","gato":"cat"},"casa":{"mesa":"table"}}',
    'perro=dog|gato=cat|mesa=table',
  ],

  // Anki
  [
    'its lines, saved again by a spreadsheet',
    '#separator:Comma;;\n#html:true;;\n#tags column:3;;\npuerta;<i>door</i>;hogar\nllave;key;hogar',
    'puerta=door|llave=key',
  ],
  [
    'its lines, in quotes',
    '"#separator:Semicolon";""\n"#html:false";""\n"puerta";"door"\n"llave";"key"',
    'puerta=door|llave=key',
  ],
  [
    'its named columns',
    '#separator:Pipe\n#columns:Frase|Término|Traducción\nHoy hace mucho calor.|calor|heat\nEl hielo resbala.|hielo|ice',
    'calor=heat|hielo=ice',
  ],
  [
    'its own columns',
    '#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\nq8$Zk\tBásico\tcasa\tllave[sound:a.mp3]\tkey<img src="k.png">\n#p0(x\tBásico\tmesa\tpuerta\t"door<br>gate"',
    'llave=key|puerta=door gate',
  ],
  [
    'markup with no # lines',
    '<span style="color: red;">olla</span>\tpot&nbsp;\n<div>taza</div>\t<b>cup</b><br>',
    'olla=pot|taza=cup',
  ],
  [
    'cloze notes',
    '#separator:tab\nLa {{c1::araña}} teje su tela.\t\nEl {{c1::topo::animal}} vive bajo {{c2::tierra}}.\tnota',
    'araña=La ____ teje su tela.|topo=El ____ (animal) vive bajo tierra.|tierra=El topo vive bajo ____.',
  ],
  [
    'cloze notes with no # lines',
    'La {{c1::araña}}, que es negra, teje.\nEl {{c1::topo}} cava: no ve.',
    'araña=La ____, que es negra, teje.|topo=El ____ cava: no ve.',
  ],
];
