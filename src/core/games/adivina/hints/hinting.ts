import { allKnown } from '../../../tiles/facts';
import { scoreRows } from '../../../tiles/scoring';
import type { Lexicon } from '../../../words/lexicon';
import { HINT_KINDS, type HintKind, type StoredHint } from './hints';
import { wordHintOf } from './word-hint';
import type { Hint } from '../../../tiles/hint';
import { choiceOf } from '../level';
import { clueHint, isClueHeldBack } from '../list-play';
import { isCoached, wordsLeft } from '../coach/played-game';
import type { AdivinaState } from '../types';

/** The topic that tells nothing. */
const VAGUE = 'general';

/** A place that the board has not settled, and if possible a letter that it has not shown. */
function unknownPosition({ secret, guesses }: AdivinaState): number | undefined {
  const { placed, atLeast } = allKnown(scoreRows(secret, guesses));
  const open = [...secret].map((_, at) => at).filter((at) => !placed.has(at));
  return open.find((at) => !atLeast.has(secret.charAt(at))) ?? open[0];
}

/** The first kind, in order, that has something new to tell. */
export function nextHintKind(state: AdivinaState, lexicon: Lexicon): HintKind | null {
  const { setup, hints, outcome } = state;
  if (outcome || setup.mode === 'variant') return null;
  if (setup.mode === 'list') return isClueHeldBack(setup.turn, state) ? 'definition' : null;
  const isAsked = (kind: HintKind) => hints.some((hint) => hint.kind === kind);
  const entry = () => lexicon.entry(setup.secrets[0]);
  const isOpen = !isAsked('definition');
  const isNews: Record<HintKind, () => boolean> = {
    remaining: () => isOpen && isCoached(setup),
    topic: () => isOpen && !choiceOf(setup)?.topic && (entry()?.topic ?? VAGUE) !== VAGUE,
    letter: () => unknownPosition(state) !== undefined,
    definition: () => setup.mode !== 'daily' && entry() !== null,
  };
  return HINT_KINDS.find((kind) => !isAsked(kind) && isNews[kind]()) ?? null;
}

/** The hint of a kind that `nextHintKind` offers, with what it tells. */
export function takeHint(state: AdivinaState, kind: HintKind, lexicon: Lexicon): StoredHint {
  if (state.setup.mode === 'list') return clueHint(state.setup.turn);
  const entry = lexicon.entry(state.setup.secrets[0]);
  if (kind === 'remaining') return { kind };
  if (kind === 'letter') return { kind, position: unknownPosition(state) ?? 0 };
  return { kind, ...(entry && { [kind]: entry[kind] }) };
}

/** The hints taken so far. The count follows the board and the other hints. */
export function revealHints(state: AdivinaState, lexicon: Lexicon): Hint[] {
  return state.hints.flatMap((hint): Hint | Hint[] => {
    if (hint.kind !== 'remaining') return wordHintOf(state, hint, lexicon) ?? [];
    if (!isCoached(state.setup)) return [];
    return { kind: 'remaining', count: state.outcome === 'won' ? 1 : wordsLeft(state, lexicon) };
  });
}
