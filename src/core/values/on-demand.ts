/** Keeps what `load` returns for each key. A failure is not kept, so a mended file is read again. */
export function onDemand<Key = void, Value = unknown>(
  load: (key: Key) => Value,
): (key: Key) => Value {
  const loaded = new Map<Key, Value>();
  return (key) => {
    let value = loaded.get(key);
    if (value === undefined) loaded.set(key, (value = load(key)));
    return value;
  };
}
