import type { ReactiveControllerHost } from 'lit';
import type { GameName, Registry } from '../../core/play/games';
import { request } from '../app/bridge';
import { keepAsking } from '../app/query';

type Questions<Name extends GameName> = Registry[Name]['questions'];
type Signature<Asked> = Asked extends {
  answer(payload: infer Payload, context: never): infer Answer;
}
  ? { payload: Payload; answer: Awaited<Answer> }
  : never;

/** Asks main one of the questions that a game describes. */
export function askGame<Name extends GameName, Key extends keyof Questions<Name> & string>(
  game: Name,
  question: Key,
  payload: Signature<Questions<Name>[Key]>['payload'],
) {
  const answer = request('game:ask', { game, question, payload });
  return answer as Promise<Signature<Questions<Name>[Key]>['answer']>;
}

/** Like `query`, for such a question. */
export const queryGame = <Name extends GameName, Key extends keyof Questions<Name> & string>(
  host: ReactiveControllerHost,
  game: Name,
  question: Key,
  payload: () => Signature<Questions<Name>[Key]>['payload'],
) => keepAsking(host, payload, (current) => askGame(game, question, current));
