import { Task, TaskStatus } from '@lit/task';
import type { ReactiveControllerHost } from 'lit';
import type { Channel, Payload, Reply } from '../../bridge/channels';
import { onAppEvent, request } from './bridge';

/**
 * Asks again whenever the payload changes, the host comes back on screen, or the day turns. The
 * last answer stays meanwhile.
 */
export function keepAsking<Input, Answer>(
  host: ReactiveControllerHost,
  input: () => Input,
  ask: (input: Input) => Promise<Answer>,
): Task<[Input], Answer> {
  const task = new Task<[Input], Answer>(host, {
    args: () => [input()],
    task: ([current]) => ask(current),
    onError: (error) => reportError(error),
  });
  let connection: AbortController | undefined;
  host.addController({
    hostConnected() {
      if (task.status !== TaskStatus.INITIAL) void task.run();
      connection = new AbortController();
      onAppEvent(({ type }) => {
        if (type === 'refresh') void task.run();
      }, connection.signal);
    },
    hostDisconnected: () => connection?.abort(),
  });
  return task;
}

export const query = <C extends Channel>(
  host: ReactiveControllerHost,
  channel: C,
  payload: () => Payload<C>,
): Task<[Payload<C>], Reply<C>> =>
  keepAsking(host, payload, (current) => request(channel, current));
