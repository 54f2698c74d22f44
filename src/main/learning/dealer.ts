import { plainText } from '../../core/asking/text';
import { choicesFor } from '../../core/learning/choices';
import { dealDue, dealList } from '../../core/learning/dealing';
import { courseOf, isTeachable, wordsToLearn, type Course } from '../../core/learning/new-words';
import type { Card, Source } from '../../core/learning/sitting';
import { remarksIn } from '../../core/learning/trails';
import type { WordList } from '../../core/lists/word-list';
import type { StudyPlan } from '../../core/players/study-plan';
import { shuffled, type Random } from '../../core/values/random';
import type { Lexicon } from '../../core/words/lexicon';
import { playableOf } from '../lists/library';
import type { Page } from './page';

/** What all the players' sittings share. */
export interface Supplies {
  lists: () => Promise<WordList[]>;
  random: Random;
}

export interface Dealt {
  cards: Card[];
  /** The name of their list. */
  name: string | null;
  /** How many are waiting, these included. */
  waiting: number;
}

const joined = (one: string | undefined, other: string) => [one, other].filter(Boolean).join(' / ');

/** «El papa» and «la papa» are one word to the review, which asks it by both clues. */
function cardsOf(list: WordList, page: Page): Card[] {
  const cards = new Map<string, Card>();
  for (const entry of playableOf(list)) {
    const word = page.keyFor(entry.word, entry);
    const first = cards.get(word)?.listed;
    const [written, clue] = [
      joined(first?.written, entry.written),
      joined(first?.clue, entry.clue),
    ];
    cards.set(word, { word, listed: { written, list: list.name, ...(clue && { clue }) } });
  }
  return [...cards.values()];
}

/** Chooses the words of a sitting, and gives each card what its question will need. */
export class Dealer {
  private pool: { of: string; cards: Card[] } | undefined;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly supplies: Supplies,
    private readonly plan: () => StudyPlan,
  ) {}

  async deal(source: Source, page: Page, since: number): Promise<Dealt> {
    if (source.type === 'new') {
      const { batch, dueFirst } = await this.course(page, this.plan());
      const cards = await this.newCards(page, dueFirst > 0 ? 0 : batch, []);
      return { cards, name: null, waiting: dueFirst };
    }
    const list = source.type === 'list' ? await this.list(source.id) : undefined;
    const listed = new Map(list && cardsOf(list, page).map((card) => [card.word, card]));
    const standings = [...listed.keys()].map((word) => page.tracked(word).standing);
    const { words, waiting } =
      source.type === 'list'
        ? dealList(source.isShuffled ? shuffled(standings, this.supplies.random) : standings, since)
        : dealDue(page.standings, page.day);
    const cards = words.map((word) => listed.get(word) ?? { word });
    return { cards: await this.withOthers(cards, page), name: list?.name ?? null, waiting };
  }

  /** The words that a list still has. */
  async wordsOf(id: string, page: Page): Promise<Set<string>> {
    const list = await this.list(id);
    return new Set(list && cardsOf(list, page).map(({ word }) => word));
  }

  async course(page: Page, plan = this.plan()): Promise<Course> {
    const words = (await this.cardsToLearn(plan, page)).map(({ word }) => word);
    return courseOf(words, page.standings, plan.perDay, page.day);
  }

  /** The next words of the plan, beyond those already `dealt`. */
  async newCards(page: Page, count: number, dealt: readonly Card[]): Promise<Card[]> {
    const cards: Card[] = [];
    for (const card of await this.cardsToLearn(this.plan(), page)) {
      if (cards.length === count) break;
      const isDealt = dealt.some(({ word }) => word === card.word);
      if (!isDealt && isTeachable(page.tracked(card.word).standing)) cards.push(card);
    }
    const askable = ({ word, listed }: Card) => ({ word, ...listed });
    const mates = [...dealt, ...cards].map(askable);
    return (await this.withOthers(cards, page)).map((card) => {
      const choices = choicesFor(askable(card), mates, this.lexicon, this.supplies.random);
      return choices ? { ...card, choices } : card;
    });
  }

  private async cardsToLearn(plan: StudyPlan, page: Page): Promise<Card[]> {
    const list = plan.list === null ? undefined : await this.list(plan.list);
    if (list) return cardsOf(list, page);
    const of = [plan.level, ...plan.topics].join();
    if (this.pool?.of !== of)
      this.pool = { of, cards: wordsToLearn(plan, this.lexicon).map((word) => ({ word })) };
    return this.pool.cards;
  }

  /** Looks through the lists and the player's words now, so that no answer has to. */
  private async withOthers(cards: Card[], page: Page): Promise<Card[]> {
    const clueOf = ({ word, listed }: Card) =>
      plainText((listed ?? remarksIn(page.tracked(word).trail)).clue ?? '');
    const sharing = new Map(cards.map((card) => [clueOf(card), new Set<string>()]));
    sharing.delete('');
    if (sharing.size === 0) return cards;
    const entries = (await this.supplies.lists()).flatMap((list) => playableOf(list));
    for (const { word, clue } of entries) sharing.get(plainText(clue))?.add(word);
    for (const { word } of page.standings) sharing.get(clueOf({ word }))?.add(word);
    return cards.map((card) => {
      const others = [...(sharing.get(clueOf(card)) ?? [])].filter((word) => word !== card.word);
      return others.length > 0 ? { ...card, others } : card;
    });
  }

  private async list(id: string): Promise<WordList | undefined> {
    return (await this.supplies.lists()).find((list) => list.id === id);
  }
}
