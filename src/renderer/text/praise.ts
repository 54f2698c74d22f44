/** From the best win to the narrowest. */
const PRAISE = {
  perfect: ['Mejor, imposible.'],
  brilliant: ['¡Qué puntería!', 'Brillante: casi sin pensarlo.', 'Visto y no visto.'],
  great: ['¡Magnífico!', 'Muy bien razonado.', 'Has ido al grano.', 'Con intentos de sobra.'],
  good: ['¡Bien jugado!', 'Paso a paso, y sin prisa.', 'Buen ojo.', 'Así se hace.'],
  close: ['Se resistía, pero has podido.', 'La paciencia tiene premio.', 'Ha costado, pero salió.'],
  last: ['¡Por los pelos!', '¡Uf! En el último intento.', 'Con emoción hasta el final.'],
};

function gradeOf(misses: number, allowed: number): keyof typeof PRAISE {
  if (misses === 0) return 'perfect';
  if (misses >= allowed) return 'last';
  const spent = misses / allowed;
  return spent <= 0.2 ? 'brilliant' : spent <= 0.45 ? 'great' : spent <= 0.65 ? 'good' : 'close';
}

/** For a win after `misses` of those `allowed`. The game's id picks the words, so they stay the same. */
export function praiseFor(misses: number, allowed: number, id: string): string {
  const lines = PRAISE[gradeOf(misses, allowed)];
  const sum = [...id].reduce((total, character) => total + character.charCodeAt(0), 0);
  return lines[sum % lines.length] ?? '';
}
