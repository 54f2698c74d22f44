import { Task } from '@lit/task';
import type { ReactiveControllerHost } from 'lit';
import type { Channel, Payload, Reply } from '../../bridge/channels';
import { request } from './bridge';

/** A request that is sent again whenever its payload changes. The last reply stays meanwhile. */
export function query<C extends Channel>(
  host: ReactiveControllerHost,
  channel: C,
  payload: () => Payload<C>,
) {
  return new Task<[Payload<C>], Reply<C>>(host, {
    args: () => [payload()],
    task: ([current]) => request(channel, current),
    onError: (error) => reportError(error),
  });
}
