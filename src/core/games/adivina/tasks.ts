import { Coach } from '../../solver/coach';
import type { PlayedGame } from '../../solver/clues';
import { lengthOf, type Lexicon, type WordLength } from '../../words/lexicon';

/** Each length's coach loads its lists when first asked. */
export function tasks(lexicon: Lexicon) {
  const coaches = new Map<WordLength, Coach>();
  const coachFor = ({ secret }: PlayedGame) => {
    const length = lengthOf(secret);
    const coach = coaches.get(length) ?? new Coach(lexicon.coachLists(length), lexicon.openings());
    coaches.set(length, coach);
    return coach;
  };
  const skills = new Map<string, number | null>();
  return {
    analyse: (game: PlayedGame) => coachFor(game).analyse(game),
    skill(game: PlayedGame): number | null {
      const key = JSON.stringify(game);
      const skill = skills.get(key) ?? coachFor(game).skill(game);
      skills.set(key, skill);
      return skill;
    },
  };
}
