const ENCODINGS = ['ascii', 'UTF-8', 'UTF-8-SIG', 'UTF-16', 'windows-1252'];

/** Reads text as Notepad or Excel saves it. Null when the bytes are not text. */
export async function decodeText(bytes: Buffer): Promise<string | null> {
  const [{ detect }, { default: iconv }] = await Promise.all([
    import('jschardet'),
    import('iconv-lite'),
  ]);
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  // It sees only the start: what begins as ASCII is read as UTF-8, which the app writes.
  return encoding && iconv.decode(bytes, encoding.replace(/^(ascii|UTF-8-SIG)$/i, 'utf8'));
}
