import * as v from 'valibot';
import { ChosenSettingsSchema, parseRecord } from '../../core/play/game-schemas';
import { replay, type Game } from '../../core/play/games';
import type { Settings } from '../../core/players/settings';
import type { TransferFailure } from '../../core/storage/transfer';
import { parseJson } from '../files/json';
import { decodeText } from '../files/decode-text';
import { FORMAT_VERSION } from '../store/record-file';

export const EXPORT_FORMAT = 'adivina-la-palabra/export';

const EnvelopeSchema = v.looseObject({ format: v.literal(EXPORT_FORMAT), version: v.number() });

type Parsed = { settings: Partial<Settings>; games: Game[] } | { failure: TransferFailure };

/** All or nothing: one bad game refuses the file. */
export function parseExport(bytes: Buffer): Parsed {
  // A Mac may hand back «ñ» as two code points.
  const text = decodeText(bytes).normalize('NFC').trim();
  if (text === '') return { failure: { reason: 'empty' } };
  const data = parseJson(text);
  if (!v.is(EnvelopeSchema, data)) {
    return { failure: { reason: text.includes(EXPORT_FORMAT) ? 'cut-short' : 'not-an-export' } };
  }
  if (data.version > FORMAT_VERSION) return { failure: { reason: 'newer' } };
  if (!Array.isArray(data.games)) return { failure: { reason: 'cut-short' } };
  const settings = v.safeParse(ChosenSettingsSchema, data.settings);
  if (!settings.success) return { failure: { reason: 'damaged-settings' } };

  const games: Game[] = [];
  for (const [index, item] of data.games.entries()) {
    const record = parseRecord(item);
    const game = record && replay(record);
    if (game?.record.moves.length !== record?.moves.length || !game) {
      return { failure: { reason: 'damaged-game', number: index + 1 } };
    }
    games.push(game);
  }
  return { settings: settings.output, games };
}
