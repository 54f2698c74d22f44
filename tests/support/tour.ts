import { bestWordOnGrid, finishCazaletras, gridLetters } from './whole-games';

/** Visits every screen and dialog, and calls `at(name)` on each. */
export async function tour(player, at) {
  const { page, click, sees, guess, toMenu } = player;
  const stop = async (name) => {
    await page.waitForFunction(() =>
      document.getAnimations().every(({ playState }) => playState === 'finished'),
    );
    await at(name);
  };
  const visit = async (name, buttons, text) => {
    await click(...buttons);
    await sees(text);
    await stop(name);
  };

  await stop('menu');
  await visit('stats-empty', ['Estadísticas'], 'Aún no has terminado');
  await toMenu();
  await visit('difficulty', ['7 letras'], 'Modo libre');
  await click('5 minutos');
  await player.ready();
  await guess('errores', 'caminos');
  await player.enter('xxxxxxx');
  await player.alerts('no está en el diccionario');
  await stop('play-7');
  await visit('hint-question', ['Pista'], 'Ver la pista');
  await click('Ver la pista', 'Pista', 'Pista', 'Pista');
  await sees('letra es la');
  await stop('play-hints');
  await visit('knowledge', ['Lo que ya sé'], 'Te quedan 4 intentos');
  await visit('pause', ['Cerrar', 'Pausa'], 'En pausa');
  await toMenu();
  await stop('menu-continue');

  await visit('challenges', ['Retos'], 'Reta a alguien');
  await page.getByLabel('Palabra (5 a 7 letras)').fill('cañón');
  await visit('challenge-created', ['Crear el código'], 'RETO-');
  await toMenu();
  await player.challenge('cañon', 180);
  await guess('perla', 'nacer', 'canto');
  await page.keyboard.type('cañ');
  await stop('play-5');
  await player.enter('on');
  await sees('¡Has ganado!');
  await stop('play-won');
  await visit('definition', ['Ver definición completa'], 'Primera acepción');
  await visit('analysis', ['Cerrar', 'Analizar partida'], 'Frente al entrenador');
  await toMenu();
  await click('Continuar');
  await visit('give-up', ['Rendirse'], 'Sí, me rindo');
  await visit('play-lost', ['Sí, me rindo'], 'Has perdido');
  await toMenu();
  await click('Palabra del día');
  await player.heading('Calendario');
  await click('5 letras');
  await player.ready();
  await guess('gatos', player.secret());
  await visit('daily', ['Volver'], 'Acertada en 2 intentos');
  await toMenu();

  await visit('ahorcado-modes', ['Ahorcado'], 'Dos jugadores');
  await visit('ahorcado-solo', ['Un jugador'], 'Ocultar la pista');
  await click('Empezar');
  await player.ready();
  await page.keyboard.type('aekwx');
  await stop('play-ahorcado');
  await toMenu();
  await visit('ahorcado-duo', ['Ahorcado', 'Dos jugadores'], 'Palabra secreta');
  await page.getByLabel('Palabra secreta').fill('electroencefalograma');
  await click('Empezar');
  await player.ready();
  await page.keyboard.type('eaomkwxzñqu');
  await sees('Te queda 1 intento');
  await stop('play-ahorcado-long');
  await page.keyboard.type('y');
  await sees('Has perdido');
  await stop('play-ahorcado-lost');
  await toMenu();

  await click('Cazaletras', 'Añadir jugador', 'Añadir jugador', 'Añadir jugador');
  await page.getByLabel('Rondas').fill('1');
  await stop('cazaletras-setup');
  await click('Empezar');
  await player.ready();
  await player.enter(await bestWordOnGrid(player));
  await sees('Nuevo récord');
  await page.keyboard.type((await gridLetters(player)).slice(0, 12));
  await stop('play-cazaletras');
  await visit('play-cazaletras-judging', ['Enviar'], '¿Vale de todos modos?');
  await click('No, probar otra', 'Paso');
  await sees('Cuadro 2 de 5');
  await finishCazaletras(player);
  await stop('play-cazaletras-ranking');
  await toMenu();

  await visit('stats', ['Estadísticas'], 'Media de');
  await visit('stats-ahorcado', ['Ahorcado'], 'Último marcador');
  await visit('stats-cazaletras', ['Cazaletras'], 'las diez mejores');
  await visit('stats-words', ['Mis palabras'], 'cañón');
  await visit('stats-history', ['Historial'], 'Ganada en');
  await toMenu();
  await visit('settings', ['Ajustes'], 'Tu progreso');
  await toMenu();
  await visit('help', ['Cómo se juega'], 'nunca es un plural');
  await visit('help-coach', ['Entrenador'], 'Habilidad, de 0 a 99');
  await visit('help-ahorcado', ['Ahorcado'], 'Cada raya');
  await visit('help-cazaletras', ['Cazaletras'], 'Pedro Reina');
  await toMenu();
  await visit('about', ['Acerca de'], 'modelo de lenguaje');
  await toMenu();
  await visit('menu-several-games', ['7 letras', 'Modo libre', 'Volver'], 'Otra partida a medias');
}
