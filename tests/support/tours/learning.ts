/** Loses three words, and meets them in the review. */
export default async function learning(player, { stop, visit }) {
  const { page, click, sees, toMenu } = player;
  await visit('words-empty', ['Mis palabras'], 'Aquí se guardará');
  await toMenu();
  for (const word of ['cañon', 'limon', 'barco']) {
    await player.challenge(word);
    await player.giveUp();
    await toMenu();
  }
  await sees('3 para repasar');
  await stop('menu-with-review');
  await visit('words-due', ['Mis palabras'], 'no se muestran');
  await visit('review-question', ['Repasar'], '1 de 3');
  await player.enter('buque');
  await player.alerts('otro intento');
  await stop('review-second-try');
  await player.enter('barco');
  await sees('Nivel');
  await stop('review-right');
  await click('Siguiente');
  await page.getByLabel('Tu respuesta').fill('limon');
  await visit('review-tilde', ['Comprobar'], 'Lleva tilde');
  await player.enter('limón');
  await click('No me acuerdo', 'Añadir nota');
  await page.getByLabel('Tu nota').fill('cannon; también, canyon');
  await stop('review-note');
  await click('Guardar la nota', 'Ya la sé');
  await sees('Ya la sabes');
  await visit('review-summary', ['Siguiente'], 'Repaso terminado');
  await visit('words', ['Terminar', 'Aprendiendo: opciones de barco'], 'Quitar del repaso');
  await visit('words-export', ['Exportar'], 'Para Anki');
}
