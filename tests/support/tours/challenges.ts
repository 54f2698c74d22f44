import { encodeChallenge } from '../../../src/core/games/adivina/challenges/challenge-code';

export default async function challenges(player, { stop, visit }) {
  const { page, sees, guess, toMenu } = player;
  await visit('challenges', ['Retos'], 'Reta a alguien');
  await page.getByLabel('Palabra (5 a 7 letras)').fill('cañón');
  await visit('challenge-created', ['Crear el código'], 'RETO-');
  const codes = ['pared', 'cocina'].map((word) => encodeChallenge({ word, limit: 60 }));
  await page.getByLabel('Pega el código').fill(codes.join(' '));
  await visit('challenge-list', ['Jugar el reto'], 'trae 2 retos');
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
  await visit('stats', ['Estadísticas'], 'Media de');
  await visit('stats-history', ['Historial'], 'Ganada en');
}
