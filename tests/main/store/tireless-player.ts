import { writeSync } from 'node:fs';
import { systemClock } from '../../../src/main/play/clock';
import { openService, randomGame } from '../../support/play-service';

// Plays until it is killed, and prints each move once the service has shown it.
const { play, games, start } = await openService(process.argv[2], { clock: systemClock });
for (;;) {
  const id = games.unfinished[0]?.record.id ?? (await start(randomGame(300))).id;
  let session = await play.open(id);
  while (!session.over) {
    const word = ['gatos', 'tiene', 'niños'][session.view.guesses.length];
    ({ session } = await play.act(id, word ? { type: 'guess', word } : { type: 'giveUp' }));
    writeSync(1, `${id} ${session.view.guesses.length + Number(session.over)}\n`);
  }
}
