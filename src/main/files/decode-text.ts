const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'];

/** Reads text as Notepad or Excel saves it. Null when the bytes are not text. */
export async function decodeText(bytes: Buffer): Promise<string | null> {
  const [{ chardet }, { default: iconv }] = await Promise.all([
    import('jschardet'),
    import('iconv-lite'),
  ]);
  // All of it, because an export's first ñ can come late.
  const maxBytes = Number.MAX_SAFE_INTEGER;
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes });
  return encoding && iconv.decode(bytes, encoding.replace(/-sig$/i, ''));
}
