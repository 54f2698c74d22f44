import type {
  Holder,
  ImportSummary,
  ListInCopy,
  ListNews,
  PlayerNews,
  TransferFailure,
  UndoResult,
} from '../../../core/storage/transfer';
import { counted, listed } from '../../text/format';
import { amountTexts, failureText } from '../../text/transfer';

const NAMED_AT_MOST = 8;
const NOT_SAVED = 'Aún no se ha podido guardar todo: se completará en cuanto se pueda.';

function some(words: readonly string[]): string {
  const named = words.slice(0, NAMED_AT_MOST).map((word) => `«${word}»`);
  const rest = words.length - named.length;
  return listed(rest > 0 ? [...named, `${rest} más`] : named);
}

const sentences = (...parts: (string | false)[]) => parts.filter(Boolean).join(' ');

const changesText = ({ added, changed }: { added: number; changed: number }): string =>
  listed([
    ...(added > 0 ? [counted(added, 'palabra nueva', 'palabras nuevas')] : []),
    ...(changed > 0 ? [counted(changed, 'cambio')] : []),
  ]);

export const refusedText = (failure: TransferFailure): string =>
  `${failureText(failure)} No se ha cambiado nada.`;

/** How a copy's list stands to the same one here. */
export function listStateText({ words, here }: ListInCopy): string {
  const size = counted(words, 'palabra');
  if (here === null) return size;
  if (here === 'deleted') return `${size} · La eliminaste en este equipo`;
  return `${size} · ${changesText(here) ? `Trae ${changesText(here)}` : 'No trae nada nuevo'}`;
}

export function separationText(holders: readonly Holder[]) {
  const held = holders.map(
    ({ name, has }) => `En este equipo, ${name} tiene ${listed(amountTexts(has))} de esta copia.`,
  );
  return {
    label: `Quitar a ${listed(holders.map(({ name }) => name))} lo que es de este jugador`,
    hint: sentences(...held, 'Actívalo si se juntaron por error.'),
  };
}

function playerText(news: PlayerNews): string {
  const { name, formerName, isNew, came, setAside, keptSettings, noteClashes, takenFrom } = news;
  const who = formerName ? `${name} (antes, ${formerName})` : name;
  const what = listed(amountTexts(came)) || (isNew ? 'aún no ha jugado' : 'nada nuevo');
  return sentences(
    `${who}${isNew ? ' llega a este equipo' : ''}: ${what}.`,
    ...takenFrom.map((holder) => `${holder.name} ya no tiene lo que era de ${name}.`),
    setAside > 0 &&
      `${counted(setAside, 'partida se jugó', 'partidas se jugaron')} en los dos equipos: ambas versiones están en el historial, y cuenta una.`,
    noteClashes.length > 0 &&
      `Se conserva la nota de cada equipo en ${some(noteClashes)}: revísala en «Mis palabras».`,
    keptSettings > 0 &&
      `${counted(keptSettings, 'ajuste sigue', 'ajustes siguen')} como en este equipo.`,
  );
}

const listText = (news: ListNews): string =>
  sentences(
    news.isNew
      ? `Lista nueva «${news.name}»: ${counted(news.added, 'palabra')}.`
      : `Lista «${news.name}»: ${changesText(news)}.`,
    news.clashes.length > 0 &&
      `Los dos equipos cambiaron ${some(news.clashes)}: se conservan ambos textos. Revísalos al editar la lista.`,
    news.hasNameClash && 'Lleva el nombre que tenía en cada equipo.',
  );

export function importHeading({ players, lists, saved }: ImportSummary): string {
  if (!saved) return `Copia importada. ${NOT_SAVED}`;
  return players.length + lists.length > 0 ? 'Copia importada.' : 'La copia no trae nada nuevo.';
}

/** A line for each player and each list. */
export const importLines = ({ players, lists }: ImportSummary): string[] => [
  ...players.map(playerText),
  ...lists.map(listText),
];

export function undoText(result: UndoResult): string {
  if ('failure' in result) return refusedText(result.failure);
  return sentences(
    'Importación deshecha.',
    result.kept > 0 && 'Se conserva lo que has cambiado después de importar.',
    !result.saved && NOT_SAVED,
  );
}
