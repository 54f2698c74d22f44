import { expect, test } from 'vitest';
import { editRow, emptyRow, nextPlace, typeLetters } from '../../../src/core/typing/row';

/** Steps in capitals are typed; the others are edits. */
const after = (steps) =>
  steps
    .split(' ')
    .reduce(
      (row, step) => (/^[A-ZÑ]+$/.test(step) ? typeLetters(row, step) : editRow(row, step)),
      emptyRow(5),
    );

test.each([
  ['P E R', 'PER__', 3],
  ['P E R R O erase', 'PERR_', 4],
  ['erase left P', 'P____', 1],
  ['P gap R gap O', 'P_R_O', 1],
  ['P gap R gap O E', 'PER_O', 3],
  ['P gap R gap O E R', 'PERRO', null],
  ['PERRO start C', 'CERRO', 1],
  ['PERRO left left erase', 'PER_O', 3],
  ['PERRO left left erase erase', 'PE__O', 2],
  ['PERRO start delete end', '_ERRO', 0],
  ['PERRO right right erase', 'PERR_', 4],
  ['PERRO clear', '_____', 0],
  ['G A PERRO', 'PERRO', null],
  ['P ERR', 'PERR_', 4],
])('%s leaves %s', (steps, shown, place) => {
  const row = after(steps);
  expect(row.letters.map((letter) => letter || '_').join('')).toBe(shown);
  expect(nextPlace(row)).toBe(place);
});

test.each(['PERROS', 'PERRO S', 'GAT ITO', 'PERRO start PERROS'])('%s does not fit', (steps) => {
  expect(after(steps)).toBeNull();
});
