import { randomUUID } from 'node:crypto';
import type { Answer, Grade, Mark } from '../../src/core/learning/answers-and-marks';
import { addDays, localDay } from '../../src/core/values/calendar';
import { pick, seededRandom } from '../../src/core/values/random';
import { Dictionaries } from '../../src/main/dictionaries/dictionaries';
import { ANSWERS, MARKS } from '../../src/main/store/kinds';
import { RecordFile } from '../../src/main/store/record-file';
import { fromRoot } from '../paths';
import { playerFile } from './bench-player';

const DAYS = 360;
const GRADES: Grade[] = ['right', 'right', 'right', 'helped', 'wrong'];

/** Gives a profile so many saved words, and answers to them at random over the last year. */
export async function writeLongReview(
  profile: string,
  counts: { words: number; answers: number },
): Promise<void> {
  const random = seededRandom(1);
  const entries = new Dictionaries(fromRoot('dictionaries')).entries();
  if (entries.length < counts.words) throw new Error('The glossary has too few words');
  const words = entries.slice(0, counts.words).map(({ word }) => word);
  const firstDay = addDays(localDay(new Date()), -DAYS);
  const marks = words.map((word, index): Mark => ({
    id: randomUUID(),
    stamp: Date.parse(firstDay) - words.length + index,
    day: firstDay,
    word,
    type: 'saved',
  }));
  const answers = Array.from({ length: counts.answers }, (_, index): Answer => {
    const day = addDays(firstDay, Math.floor((index / counts.answers) * DAYS));
    const [word, grade] = [pick(words, random), pick(GRADES, random)];
    return { id: randomUUID(), stamp: Date.parse(day) + index, day, word, grade };
  });
  const fileOf = ({ name }: { name: string }) => new RecordFile(playerFile(profile, name), name);
  await fileOf(MARKS).replace(marks);
  await fileOf(ANSWERS).replace(answers);
}
