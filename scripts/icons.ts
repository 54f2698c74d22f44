// Redraws assets/icons/ from assets/icon.svg. Given ready icons, electron-builder needs no converter.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { fromRoot } from './paths';
import { runScript } from './runtime/run';
import { ensureSystemPackages } from './runtime/system-packages';

const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [16, 24, 32, 48, 64, 128, 256];
/** The icns entry types that every macOS reads as PNG, with their size in pixels. */
const MAC_SIZES = {
  ic11: 32,
  ic12: 64,
  ic07: 128,
  ic08: 256,
  ic13: 256,
  ic09: 512,
  ic14: 512,
  ic10: 1024,
};

const png = (size: number): Buffer =>
  execFileSync('rsvg-convert', ['-w', `${size}`, '-h', `${size}`, fromRoot('assets/icon.svg')]);

/** A 6-byte header, a 16-byte entry for each image, and then the images. */
function ico(): Buffer {
  const images = WINDOWS_SIZES.map((size) => ({ size, data: png(size) }));
  const header = Buffer.from([0, 0, 1, 0, images.length, 0]);
  let offset = header.length + 16 * images.length;
  const entries = images.map(({ size, data }) => {
    const entry = Buffer.alloc(16);
    entry.fill(size % 256, 0, 2); // width and height, where 0 means 256
    entry.writeUInt16LE(1, 4); // colour planes
    entry.writeUInt16LE(32, 6); // bits a pixel
    entry.writeUInt32LE(data.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += data.length;
    return entry;
  });
  return Buffer.concat([header, ...entries, ...images.map(({ data }) => data)]);
}

function icnsBlock(type: string, data: Buffer): Buffer {
  const header = Buffer.alloc(8);
  header.write(type);
  header.writeUInt32BE(header.length + data.length, 4);
  return Buffer.concat([header, data]);
}

function icns(): Buffer {
  const images = Object.entries(MAC_SIZES).map(([type, size]) => icnsBlock(type, png(size)));
  return icnsBlock('icns', Buffer.concat(images));
}

await runScript(() => {
  ensureSystemPackages({ 'rsvg-convert': 'librsvg2-bin' });
  mkdirSync(fromRoot('assets/icons/png'), { recursive: true });
  for (const size of LINUX_SIZES) {
    writeFileSync(fromRoot('assets/icons/png', `${size}x${size}.png`), png(size));
  }
  writeFileSync(fromRoot('assets/icons/icon.ico'), ico());
  writeFileSync(fromRoot('assets/icons/icon.icns'), icns());
  return Promise.resolve();
});
