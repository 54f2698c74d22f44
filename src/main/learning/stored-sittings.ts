import { progressOf, type Sitting } from '../../core/learning/sitting';
import type { OpenSitting } from '../../core/learning/views';
import type { Player } from '../players/player';
import { SITTINGS } from '../store/kinds';

/** The sittings that a player has begun and not finished, the latest first. It reads no history. */
export async function openSittings(
  { folder }: Player,
  hasList: (id: string) => Promise<boolean>,
): Promise<OpenSitting[]> {
  const open: OpenSitting[] = [];
  for (const sitting of (await folder.open(SITTINGS)).all) {
    const { source, name } = sitting;
    if (source.type !== 'list' || (await hasList(source.id)))
      open.unshift({ source, name, ...progressOf(sitting) });
  }
  return open;
}

/** Leaves saving it to the next flush. One with nothing left to ask is not kept. */
export function keepSitting({ folder }: Player, sitting: Sitting): void {
  const sittings = folder.collection(SITTINGS);
  if (sitting.steps.length === 0) sittings.drop(sitting.id);
  else sittings.absorb({ item: { ...sitting, stamp: folder.stamper.stamp() } });
}
