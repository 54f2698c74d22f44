import type { TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import type { DailyResult } from '../../core/play/daily';
import type { ListEntry } from '../../core/lists/word-list';
import type { WordLevel } from '../../core/words/entry';
import type { GameTypes } from '../../core/play/record';
import type { GameSummary, Session } from '../../core/play/session';
import type { Day } from '../../core/values/calendar';
import type { Message } from '../components/forms/fields';
import type { MenuCard } from '../components/menu-card';
import type { Route } from '../platform/navigation';
import type { Variant } from './variant';

export interface HelpPage {
  name: string;
  load(): Promise<() => TemplateResult>;
}

/** A finished game's line in the history. */
export interface PastGame {
  title: string;
  result: string;
  occasion: string;
  /** Buttons besides the one that opens it. */
  tools?: TemplateResult;
}

/** A puzzle of the day, on «Palabra del día» and in the endings of the others. */
export interface DailyCard {
  /** One of the `daily.puzzles` of its description in core. */
  puzzle: string;
  name: string;
  /** An icon, or a number of tiles. */
  picture: IconNode | number;
  /** The button that leads to today's: «Jugar la de hoy con tildes». */
  invitation: string;
  /** How a finished one went: «Acertada en 3 intentos». */
  resultText(result: DailyResult): string;
  /** Starts or resumes that day's. Returns the reason if it is refused. */
  start(day: Day): Promise<Message | null>;
}

/** A way to fill a new list with no file: by a topic, say, or by a rule that a game teaches. */
export interface ListSupply {
  name: string;
  /** What its options are, and each with its id and its name. */
  label: string;
  options(): Promise<[string, string][]>;
  /** Up to `count`, and none of the words in `without`. */
  entries(wanted: {
    option: string;
    level: WordLevel | null;
    count: number;
    without: string[];
  }): Promise<ListEntry[]>;
}

/** All that the shared screens know of a game. Its own screens load when first opened. */
export interface GameScreens<T extends GameTypes = GameTypes> {
  name: string;
  menu: {
    /** What a newcomer should see first. */
    lead?(): TemplateResult;
    cards(): MenuCard[];
  };
  play: { load: () => Promise<unknown>; screen(session: Session<T['view']>): TemplateResult };
  daily?: DailyCard[];
  /** What it offers under «Variantes», each with statistics of its own. */
  variants?: Variant[];
  /** Null for a game that is only its variants. */
  statistics: { load: () => Promise<unknown>; panel: TemplateResult } | null;
  help: [HelpPage, ...HelpPage[]];
  /** The name of the page that opens from a game, if it is not the first. */
  helpFor?(view: T['view']): string | undefined;
  /** For a game that plays word lists: its name there, and the entries it takes if not all. */
  lists?: {
    name: string;
    takes?: string;
    /** Its name in a round that `isDictated`, if it can play one. */
    dictation?: string;
    /** A screen of its own about a list, which the list's screen leads to. */
    report?: { name: string; route(list: string): Route };
  };
  listSupply?: ListSupply;
  /** A sentence for «Acerca de». */
  credit?: string;
  /** How an unfinished game stands, in a line. */
  summary(view: T['view']): string;
  /** The words that a finished game was about, if it kept any secret. */
  secrets?(view: T['view']): string[];
  pastGame(game: GameSummary<T['view']>): PastGame;
  refusalText(refusal: T['refusal']): string;
}
