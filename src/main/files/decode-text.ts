import { isUtf8 } from 'node:buffer';

const ENCODINGS = ['UTF-8', 'UTF-8-SIG', 'UTF-16', 'windows-1252'];

/** Reads text as Notepad or Excel saves it. Null when the bytes are not text. */
export async function decodeText(bytes: Buffer): Promise<string | null> {
  const [{ detect }, { default: iconv }] = await Promise.all([
    import('jschardet'),
    import('iconv-lite'),
  ]);
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  // The detector sees only the first 200 KB, and may call them ANSI if the first «ñ» comes later.
  if (encoding === 'Windows-1252' && isUtf8(bytes)) return bytes.toString();
  return encoding && iconv.decode(bytes, encoding.replace(/-SIG$/i, ''));
}
