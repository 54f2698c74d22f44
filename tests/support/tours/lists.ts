import { pasteList } from '../lists';

const WORDS = `Palabra;Pista
la piña;Fruta tropical
el refrigerador;${'Enfría la comida y la bebida. '.repeat(5)}
sacar fotos del paisaje;Se hace con una cámara
mp3;Música`;

export default async function lists(player, { stop, visit }) {
  const { page, click, sees, toMenu } = player;
  await visit('lists-none', ['Mis listas'], 'Tus palabras');
  await toMenu();
  await pasteList(
    player,
    'Dudas',
    'el coche / el carro\nel zumo / el jugo\nla patata / la papa\nel coco / la cabeza\nxoxal',
  );
  await page.getByText('Separadores').click();
  await page.getByLabel('Abrir un archivo').setInputFiles({
    name: 'Animales.csv',
    mimeType: '',
    buffer: Buffer.from(
      'Animales de la granja\nPalabra;Inglés;Nivel\nla vaca;cow;1\nel gallo;rooster;2',
    ),
  });
  await sees('No se usa la columna');
  await stop('list-editor-doubt');
  await page.getByLabel('Lectura 1').check();
  await visit('list-editor-unclued', ['Guardar'], 'a ciegas');
  await click('Escribir las pistas', 'Volver', 'Descartar los cambios', 'Nueva lista');
  await page.getByLabel('De un tema').check();
  await visit('list-editor-topic', ['Añadir a la lista'], 'palabras añadidas');
  await click('Volver', 'Descartar los cambios');
  await toMenu();
  await pasteList(player, 'La comida y otras cosas de 3.º B', WORDS);
  await stop('list-editor');
  await visit('list', ['Guardar'], 'Para casa');
  await click('Empezar');
  await player.ready();
  await player.guess('piña');
  await sees('¡Has ganado!');
  await stop('play-list-won');
  await click('Siguiente');
  await sees('2 de 2');
  await stop('play-list');
  await click('Rendirse', 'Sí, me rindo');
  await visit('list-summary', ['Ver el resumen'], 'Repetir la fallada');
  await click('Repetir la fallada');
  await player.ready();
  await player.guess('refrigerador');
  await visit('list-summary-repeated', ['Ver el resumen'], 'Al repetir las falladas');
  await toMenu();
  await click('Ajustes');
  await page.getByLabel('Dibujo sin horca').check();
  await toMenu();
  await click('Mis listas', 'La comida');
  await page.getByLabel('Ahorcado').check();
  await click('Empezar');
  await player.ready();
  await page.keyboard.type('aekwx');
  await sees('Te quedan 4 intentos');
  await stop('play-list-flower');
}
