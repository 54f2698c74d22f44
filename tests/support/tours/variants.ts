import { fold } from '../../../src/core/words/letters';
import { openWord, playWords, secretsOf, startVariant } from '../variants';

export default async function variants(player, { stop, visit }) {
  const { click, sees, toMenu } = player;
  await visit('variants', ['Variantes'], 'Cuatro palabras');
  await visit('variant-tildes', ['Con tildes'], 'Sin jugar');
  await click('Palabra del día con tildes');
  await player.ready();
  const [secret] = secretsOf(player);
  await playWords(player, { 5: 'tenía', 6: 'comían', 7: 'estarán' }[secret.length]);
  await player.enter(secret);
  await sees('¡Has ganado!');
  await stop('play-tildes-won');
  await toMenu();

  await visit('variant-run', ['Variantes', 'Contrarreloj'], '3 minutos');
  await click('Empezar');
  await player.ready();
  await playWords(player, fold(openWord(player)));
  await click('Saltar');
  await sees('Era');
  await playWords(player, 'gatos');
  await stop('play-run');
  await player.giveUp();
  await player.heading('¡Tu mejor partida!');
  await stop('play-run-over');
  await toMenu();

  await startVariant(player, 'Cuádruple', '7');
  await playWords(player, 'errores', fold(secretsOf(player)[1]), 'caminos', 'abuelos');
  await player.page.keyboard.type('pint');
  await stop('play-four');
  await player.giveUp();
  await stop('play-four-lost');
  await toMenu();

  await visit('stats-variants', ['Estadísticas', 'Variantes'], 'Victorias según');
  await toMenu();
  await visit('help-tildes', ['Cómo se juega', 'Con tildes'], 'Cuándo se pone');
}
