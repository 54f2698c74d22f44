import * as v from 'valibot';

/** Pairs the schema of a channel's payload with the type of its reply. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it only carries a type
export const replies = <Reply>() => ({
  to: <Schema extends v.GenericSchema>(payload: Schema) =>
    ({ payload }) as { payload: Schema; reply: Reply },
});

/** For requests whose reply says only that they are done. */
export const acknowledges = replies<unknown>();

export const Nothing = v.null();
