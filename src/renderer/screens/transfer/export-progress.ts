import type { Message } from '../../components/forms/fields';
import { request } from '../../platform/bridge';
import { exportText } from '../../text/transfer';

/** Null exports every player. Resolves with what to tell, or with null if the player cancels. */
export async function exportProgress(player: string | null): Promise<Message | null> {
  const result = await request('data:export', player);
  return result && { text: exportText(result), isGood: !('failure' in result) && !result.lacks };
}
