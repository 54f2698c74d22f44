import { turnSlot } from '../../lists/list-turn';
import { accept, refuse } from '../../values/decision';
import type { PlayContext, Verdict } from '../../play/rules';
import { checkNames, tidyName } from '../../players/names';
import { drawChosen } from '../../words/word-choice';
import { carryScores, duoOf } from './duo';
import { listSetup } from './list-play';
import { readSecret, USUAL_MISSES } from './secret';
import type { Ahorcado, AhorcadoSetup } from './types';
import { wordsToDeal } from './words';

export const slot = (setup: AhorcadoSetup): string =>
  setup.mode === 'list' ? turnSlot(setup.turn) : `ahorcado-${setup.mode}`;

export function setUp(
  request: Ahorcado['request'],
  context: PlayContext<Ahorcado>,
): Verdict<AhorcadoSetup, Ahorcado> {
  if (request.mode === 'list') return accept(listSetup(request.turn));
  const past = context.finished().map(({ state }) => state);
  if (request.mode === 'duo') {
    const secret = readSecret(request.secret);
    if ('refusal' in secret) return secret;
    const refusal = checkNames([request.setter, request.guesser].map(tidyName));
    if (refusal) return refuse(refusal);
    const earlier = request.fromZero ? [] : past.flatMap((state) => duoOf(state) ?? []);
    return accept({
      game: 'ahorcado',
      mode: 'duo',
      secret: secret.accepted,
      clue: request.clue.trim(),
      misses: USUAL_MISSES,
      ...carryScores(request, earlier, context.players),
    });
  }
  const level = context.settings.wordLevel;
  const secret = drawChosen({
    entries: wordsToDeal(level, context.lexicon),
    choice: { level, topic: request.topic },
    past: past.flatMap(({ setup }) => (setup.mode === 'solo' ? [setup.secret] : [])),
    random: context.random,
  });
  if (!secret) return refuse({ reason: 'empty-topic' });
  return accept({ ...request, ...(level && { level }), secret, misses: USUAL_MISSES });
}
