import * as v from 'valibot';
import { CHANNELS, type Channel, type Envelope, type Handlers } from '../../bridge/channels';
import { noticeOf } from './notices';

const isChannel = (name: unknown): name is Channel =>
  typeof name === 'string' && Object.hasOwn(CHANNELS, name);

/** Answers one message from the renderer, trusting nothing in it. */
export async function dispatch(
  handlers: Handlers,
  channel: unknown,
  payload: unknown,
): Promise<Envelope<unknown>> {
  if (!isChannel(channel)) return { rejected: true };
  const parsed = v.safeParse(CHANNELS[channel].payload, payload);
  if (!parsed.success) return { rejected: true };
  try {
    return { value: await handlers[channel](parsed.output as never) };
  } catch (error) {
    return { notice: noticeOf(error) };
  }
}
