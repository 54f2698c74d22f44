import { MAX_PLAYERS, type PlayerRefusal } from '../../core/players/names';

export function nameRefusalText(refusal: PlayerRefusal): string {
  switch (refusal.reason) {
    case 'name-empty':
      return 'Escribe el nombre de cada jugador.';
    case 'name-repeated':
      return `El nombre «${refusal.name}» está repetido. Cambia uno de los dos.`;
    case 'too-many-players':
      return `Ya hay ${MAX_PLAYERS} jugadores, que es el máximo. Elimina alguno para añadir otro.`;
  }
}
