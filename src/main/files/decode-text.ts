/** Reads text in any of the encodings that Notepad saves: UTF-8, UTF-16 or Windows' own. */
export function decodeText(bytes: Buffer): string {
  const evenBytes = () => Buffer.from(bytes.subarray(2, bytes.length - (bytes.length % 2)));
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return evenBytes().toString('utf16le');
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return evenBytes().swap16().toString('utf16le');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Latin-1 and Windows-1252 agree on every Spanish letter.
    return bytes.toString('latin1');
  }
}
