import { execFile } from 'node:child_process';
import type { Utterance, Voice } from '../../bridge/speech-channels';

/** Its other Spanish voices need MBROLA, which is seldom there. */
const VOICES: Voice[] = [
  { id: 'es', name: 'eSpeak NG, de España' },
  { id: 'es-419', name: 'eSpeak NG, de América' },
];

const WORDS_A_MINUTE = { normal: 145, slow: 90 };
const LIMITS = { timeout: 10_000, maxBuffer: 16 * 2 ** 20 };

/** Null when the program is missing or fails. The text goes to its input, where it can be no option. */
function run(options: string[], text = ''): Promise<Buffer | null> {
  return new Promise((resolve) => {
    const { stdin } = execFile(
      'espeak-ng',
      options,
      { ...LIMITS, encoding: 'buffer' },
      (error, output) => resolve(error ? null : output),
    );
    stdin?.on('error', () => resolve(null)).end(text);
  });
}

export async function espeakVoices(): Promise<Voice[]> {
  if (process.platform !== 'linux') return [];
  const table = (await run(['--voices=es']))?.toString() ?? '';
  const rows = table.split('\n').filter((row) => !row.includes(' mb/'));
  const languages = rows.map((row) => row.trim().split(/\s+/)[1]);
  return VOICES.filter(({ id }) => languages.includes(id));
}

export async function record({ text, voice, isSlow }: Utterance): Promise<Uint8Array | null> {
  if (!VOICES.some(({ id }) => id === voice)) return null;
  const speed = WORDS_A_MINUTE[isSlow ? 'slow' : 'normal'];
  // Brackets and control characters would be read as eSpeak's own commands.
  const words = text.replace(/[[\]\p{Cc}]/gu, ' ');
  const wav = await run(
    ['-v', voice, '-s', String(speed), '-b', '1', '--stdin', '--stdout'],
    words,
  );
  return wav?.length ? wav : null;
}
