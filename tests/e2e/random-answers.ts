import { pick } from '../../src/core/values/random';
import { fold } from '../../src/core/words/letters';

/** The words that the screen may be asking for, from a peek at what is saved. */
async function wantedOn(player) {
  const screen = player.page.locator('.screen');
  if (await player.page.locator('review-screen').count())
    return (
      player
        .saved('sittings')[0]
        ?.steps?.map(({ word }) => word)
        .slice(0, 1) ?? []
    );
  const { setup: { items, rings = [] } = {}, moves = [] } = player.savedGames()[0] ?? {};
  if (items) {
    const answers = moves.filter(({ type }) => type === 'answer');
    const misses = items.filter((_, place) => answers[place]?.isRight === false);
    const asked = [...items, ...misses].map(({ word }) => word);
    // A miss is copied out before the next word is asked.
    const isCopying = moves.at(-1)?.isRight === false;
    return asked.slice(answers.length - Number(isCopying)).slice(0, 1);
  }
  const [, letter] = /(?:Empieza por|Contiene la) (\S)/.exec(await screen.textContent()) ?? [];
  return rings
    .flat()
    .filter((each) => each.letter.toUpperCase() === letter)
    .map(({ wanted }) => wanted.answer);
}

/** Something for «Tu respuesta»: mostly right, or else without its tilde, with a slip, or another word. */
export async function someAnswer(player, random) {
  const wanted = await wantedOn(player);
  const right = wanted.length > 0 ? pick(wanted, random) : 'sol';
  const wrong = [fold(right), `${right}z`, `el ${right}`, right.toUpperCase(), 'perro', 'paso'];
  return random() < 0.7 ? right : pick(wrong, random);
}
