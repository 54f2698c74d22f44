import { pasteList } from '../lists';

const WORDS = `la piña;Fruta tropical con corona de hojas
el limón;Fruta amarilla y ácida
la naranja;Da el zumo del desayuno
el melón;Grande, dulce y con pepitas
frutos secos;Nueces, almendras y avellanas
el panadero;Trabaja en la panadería
el kuzú;`;

export default async function paper(player, { stop, visit }) {
  await pasteList(player, 'La fruta', WORDS);
  await visit('print-crossword', ['Guardar', 'Guardar sin pistas', 'Imprimir'], 'Horizontales');
  await player.click('Sopa de letras');
  await player.sees('Busca y rodea');
  await stop('print-word-search');
  await visit('print-matching', ['Unir'], 'Une con una línea');
  await visit('print-exam', ['Examen'], 'Versión B');
}
