import { html } from 'lit';
import { shortened } from '../../../core/lists/entries';
import { LIST_LIMITS, type ListContent, type ListEntry } from '../../../core/lists/word-list';
import { isSameName } from '../../../core/players/names';
import { button } from '../../components/buttons';
import { ask, openDialog } from '../../components/dialog';
import { toggle } from '../../components/forms/fields';
import { request } from '../../platform/bridge';
import { counted, listed } from '../../text/format';

const MOST_NAMED = 5;

/** The corrections that the player agrees to, by what was written. Null to go on editing. */
export async function spellingsToMend(
  entries: readonly ListEntry[],
): Promise<Map<string, string> | null> {
  const doubts = await request(
    'lists:misspelt',
    entries.map(({ written }) => written),
  );
  const agreed = new Map(doubts.map(({ written, meant }) => [written, meant]));
  if (doubts.length === 0) return agreed;
  const choice = await openDialog(
    doubts.length > 1 ? '¿Están bien escritas?' : '¿Está bien escrita?',
    (close) =>
      html`<p>Los juegos darán por bueno lo que ponga la lista. El diccionario lo escribe así:</p>
        ${doubts.map(({ written, meant }) =>
          toggle(meant, `En vez de «${written}»`, true, () => {
            if (!agreed.delete(written)) agreed.set(written, meant);
          }),
        )}
        ${button('Corregir y guardar', () => close('mend'), { look: 'primary' })}
        ${button('Guardar sin corregir', () => close('keep'))}`,
  );
  if (choice === 'keep') agreed.clear();
  return choice ? agreed : null;
}

/** The entries, as they are written, that would be played blind and for which the player will write clues. */
export async function cluesToWrite(entries: readonly ListEntry[]): Promise<string[]> {
  const bare = entries.filter(({ clue }) => !clue).map(({ written }) => written);
  const unclued = bare.length > 0 ? await request('lists:unclued', bare) : [];
  if (unclued.length === 0) return [];
  const rest = unclued.length - MOST_NAMED;
  const named = [
    ...unclued.slice(0, MOST_NAMED).map((written) => `«${written}»`),
    ...(rest > 0 ? [`${rest} más`] : []),
  ];
  const choice = await ask({
    title: `${counted(unclued.length, 'palabra no tiene', 'palabras no tienen')} pista`,
    text: `No tenemos definición para ${listed(named)}. Sin pista, hay que adivinar a ciegas.`,
    choices: { write: 'Escribir las pistas', save: 'Guardar sin pistas' },
  });
  return choice === 'save' ? [] : unclued;
}

function freeName(name: string, taken: readonly string[]): string {
  for (let number = 2; ; number++) {
    const free = `${shortened(name, LIST_LIMITS.name - 6)} (${number})`;
    if (!taken.some((other) => isSameName(other, free))) return free;
  }
}

/** Where a new list goes, when there is one of its name or its page came from here. Null to go on editing. */
export async function destinationOf(
  content: ListContent,
  sharedIds: readonly string[],
): Promise<{ id: string | null; content: ListContent } | null> {
  const lists = await request('lists:all', null);
  const namesake = lists.find(({ name }) => isSameName(name, content.name));
  const twin = namesake ?? lists.find(({ id }) => sharedIds.includes(id));
  if (!twin) return { id: null, content };
  const choice = await ask({
    title: `Ya tienes la lista «${twin.name}»`,
    text: `Tiene ${counted(twin.size, 'palabra')}. ¿Qué hago con estas?`,
    choices: {
      add: 'Añadirlas a esa lista',
      replace: 'Sustituir las que tiene',
      apart: 'Guardar una lista aparte',
    },
  });
  if (!choice) return null;
  if (choice === 'apart') {
    const name = namesake
      ? freeName(
          content.name,
          lists.map((list) => list.name),
        )
      : content.name;
    return { id: null, content: { ...content, name } };
  }
  const held = choice === 'add' ? await request('lists:get', twin.id) : null;
  const texts = new Set(held?.entries.map(({ written, clue }) => `${written}\n${clue}`));
  const news = content.entries.filter(({ written, clue }) => !texts.has(`${written}\n${clue}`));
  const entries = [...(held?.entries ?? []), ...news];
  const anyLetters = content.anyLetters || (held?.anyLetters ?? false);
  return { id: twin.id, content: { name: twin.name, anyLetters, entries } };
}
