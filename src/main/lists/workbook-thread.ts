import { unzipSync, zipSync } from 'fflate';
import { parentPort, workerData } from 'node:worker_threads';
import readExcelFile from 'read-excel-file/node';
import { TABLE_LIMITS } from '../../core/lists/reading/table-limits';
import { accept, refuse } from '../../core/values/decision';
import type { Workbook } from './workbook';

const MAX_UNPACKED_BYTES = 30_000_000;

/** Null when it is too large. Buffers are outside the thread's limit, so they are bounded here. */
function unpacked(bytes: Uint8Array): Uint8Array | null {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      /\.(?:xml|rels)$/.test(name) && (total += originalSize) <= MAX_UNPACKED_BYTES,
  });
  return total > MAX_UNPACKED_BYTES ? null : zipSync(parts, { level: 0 });
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON().slice(0, 10);
  // Excel takes these two Spanish words for values.
  if (typeof cell === 'boolean') return cell ? 'verdadero' : 'falso';
  return typeof cell === 'string' || typeof cell === 'number'
    ? String(cell).slice(0, TABLE_LIMITS.cell)
    : '';
}

async function read(bytes: Uint8Array): Promise<Workbook> {
  const archive = unpacked(bytes);
  if (!archive) return refuse({ reason: 'workbook-too-large' });
  const sheets = await readExcelFile(Buffer.from(archive));
  return accept(
    sheets
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({
        name: sheet,
        rows:
          data.length > TABLE_LIMITS.lines
            ? null
            : data.map((row) => row.slice(0, TABLE_LIMITS.columns).map(textOf)),
      })),
  );
}

void read(workerData as Uint8Array).then((workbook) => parentPort?.postMessage(workbook));
