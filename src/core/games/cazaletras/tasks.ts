import type { Lexicon } from '../../words/lexicon';
import { Scout } from './scout';

export const tasks = (lexicon: Lexicon) => new Scout(lexicon.packed());
