import { encodeChallenge } from '../../../src/core/games/adivina/challenges/challenge-code';

export default async function typing(player, { stop, visit }) {
  const { page, click } = player;
  const codes = ['señor', 'cocina', 'zumbido'].map((word) =>
    encodeChallenge({ word, limit: null }),
  );
  await click('Retos');
  await page.getByLabel('Pega el código').fill(`${codes.join('\n')}\nRETO-W07Y-D473-X9PQ`);
  await visit('challenge-list', ['Jugar el reto'], '1 código mal copiado');
  await click('Reto 1');
  await player.ready();
  await player.enter('senor');
  await player.alerts('punto y coma');
  await stop('play-enye-offered');
}
