export default async function adivina(player, { stop, visit }) {
  const { click, sees, guess } = player;
  await visit('difficulty', ['7 letras'], 'Modo libre');
  await click('5 minutos');
  await player.ready();
  await guess('errores', 'caminos');
  await player.enter('xxxxxxx');
  await player.alerts('no está en el diccionario');
  await stop('play-7');
  await visit('hint-question', ['Pista'], 'Ver la pista');
  await click('Ver la pista');
  for (let hint = 1; hint < 4; hint++) await click('Pista', 'Ver la pista');
  await sees('letra es la');
  await stop('play-hints');
  await visit('knowledge', ['Lo que ya sé'], 'Te quedan 4 intentos');
  await visit('pause', ['Cerrar', 'Pausa'], 'En pausa');
  await visit('give-up', ['Rendirse'], 'Sí, me rindo');
  await visit('play-lost', ['Sí, me rindo'], 'Has perdido');
  await click('Jugar de nuevo');
  await player.ready();
  await guess('errores', 'caminos', 'tenemos', 'abuelos', 'pintaba');
  await player.enter('damelos');
  await player.alerts('no está en el diccionario');
  await stop('play-long-refusal');
  for (let letter = 0; letter < 7; letter++) await player.page.keyboard.press('Backspace');
  await guess(player.secret());
  await sees('Activar los sonidos');
  await stop('play-won');
}
