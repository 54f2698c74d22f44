import type { ReactiveControllerHost } from 'lit';
import type { GameName, Registry } from '../../core/any-game/games';
import { request } from '../platform/bridge';
import { keepAsking } from '../platform/query';

type Queries<Name extends GameName> = Registry[Name]['queries'];
type Signature<Asked> = Asked extends {
  answer(payload: infer Payload, context: never): infer Answer;
}
  ? { payload: Payload; answer: Awaited<Answer> }
  : never;

/** Asks main one of the queries that a game describes. */
export function askGame<Name extends GameName, Key extends keyof Queries<Name> & string>(
  game: Name,
  query: Key,
  payload: Signature<Queries<Name>[Key]>['payload'],
) {
  const answer = request('game:ask', { game, query, payload });
  return answer as Promise<Signature<Queries<Name>[Key]>['answer']>;
}

/** Like `query`, for such a query. */
export const queryGame = <Name extends GameName, Key extends keyof Queries<Name> & string>(
  host: ReactiveControllerHost,
  game: Name,
  query: Key,
  payload: () => Signature<Queries<Name>[Key]>['payload'],
) => keepAsking(host, payload, (current) => askGame(game, query, current));
