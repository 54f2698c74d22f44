import { SECRET_LISTS } from '../../words/lexicon';
import { checkNames, withTidyName } from '../../players/names';
import { drawFresh } from '../../values/random';
import { accept, refuse, type Decision, type PlayContext } from '../../play/rules';
import { readSecret } from './secret';
import type { Ahorcado, AhorcadoSetup } from './types';

export const slot = ({ mode }: { mode: string }): string => `ahorcado-${mode}`;

export function setUp(request: Ahorcado['request'], context: PlayContext): Decision<AhorcadoSetup> {
  if (request.mode === 'duo') {
    const secret = readSecret(request.secret);
    if ('refusal' in secret) return secret;
    const [setter, guesser] = [withTidyName(request.setter), withTidyName(request.guesser)];
    const refusal = checkNames([setter.name, guesser.name]);
    if (refusal) return refuse(refusal);
    return accept({
      ...request,
      setter,
      guesser,
      secret: secret.accepted,
      clue: request.clue.trim(),
    });
  }
  const pool = SECRET_LISTS.flatMap((list) => context.lexicon.secrets(list))
    .filter(({ topic }) => request.topic === null || topic === request.topic)
    .map(({ word }) => word);
  if (pool.length === 0) return refuse({ reason: 'empty-topic' });
  const secret = drawFresh(pool, context.pastSecrets(slot(request)), context.random);
  return accept({ ...request, secret });
}
