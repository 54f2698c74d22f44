import type { AppEvent, Bridge, Channel, Payload, Reply } from '../../bridge/channels';
import { BRIDGE_NAME } from '../../bridge/wire';
import { NoticeError } from '../../core/storage/notice';

const bridge = (window as unknown as Record<typeof BRIDGE_NAME, Bridge>)[BRIDGE_NAME];

const listeners = new Set<(event: AppEvent) => void>();
bridge.listen((event) => listeners.forEach((listener) => listener(event)));

/** Rejects with a NoticeError, which the notice list shows unless the caller catches it. */
export async function request<C extends Channel>(
  channel: C,
  payload: Payload<C>,
): Promise<Reply<C>> {
  const envelope = await bridge.request(channel, payload);
  if ('value' in envelope) return envelope.value;
  if ('notice' in envelope) throw new NoticeError(envelope.notice);
  throw new Error(`Main rejected a request on ${channel}`);
}

export function onAppEvent(listener: (event: AppEvent) => void, signal?: AbortSignal): void {
  listeners.add(listener);
  signal?.addEventListener('abort', () => listeners.delete(listener));
}
