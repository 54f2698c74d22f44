import { accept, refuse } from '../../play/decision';
import type { PlayContext, Verdict } from '../../play/rules';
import { checkNames, tidyName } from '../../players/names';
import { drawFresh } from '../../values/random';
import { SECRET_LISTS } from '../../words/lexicon';
import { carryScores, duoOf } from './duo';
import { readSecret, USUAL_MISSES } from './secret';
import type { Ahorcado, AhorcadoSetup } from './types';

export const slot = ({ mode }: { mode: string }): string => `ahorcado-${mode}`;

export function setUp(
  request: Ahorcado['request'],
  context: PlayContext<Ahorcado>,
): Verdict<AhorcadoSetup, Ahorcado> {
  const past = context.finished().map(({ state }) => state);
  if (request.mode === 'duo') {
    const secret = readSecret(request.secret);
    if ('refusal' in secret) return secret;
    const [setter, guesser] = [tidyName(request.setter), tidyName(request.guesser)];
    const refusal = checkNames([setter, guesser]);
    if (refusal) return refuse(refusal);
    const earlier = request.fromZero ? [] : past.flatMap((state) => duoOf(state) ?? []);
    return accept({
      game: 'ahorcado',
      mode: 'duo',
      secret: secret.accepted,
      clue: request.clue.trim(),
      misses: USUAL_MISSES,
      ...carryScores(setter, guesser, earlier),
    });
  }
  const pool = SECRET_LISTS.flatMap((list) => context.lexicon.secrets(list))
    .filter(({ topic }) => request.topic === null || topic === request.topic)
    .map(({ word }) => word);
  if (pool.length === 0) return refuse({ reason: 'empty-topic' });
  const dealt = past.flatMap(({ setup }) => (setup.mode === 'solo' ? [setup.secret] : []));
  const secret = drawFresh(pool, dealt, context.random);
  return accept({ ...request, secret, misses: USUAL_MISSES });
}
