import { isPhrase } from '../../../src/core/words/entry';
import type { Lexicon } from '../../../src/core/words/lexicon';
import { readSoundAlikes } from '../../../src/main/dictionaries/sound-alikes';
import { EXCEPTION_MARK, syllableLengths } from '../../../src/main/dictionaries/spelling-book';
import { fromRoot } from '../../paths';
import { asText } from '../files';
import { frequencyRanks, KNOWN_DEPTHS } from '../frequency';
import type { Finding } from './letter-findings';
import { studiedNames } from './names';
import { practiceLines } from './practice';
import { sentencesByWord } from './sentences';
import { study, studyName, studyWithPronouns, type Study } from './study';

const ruleText = ({ rule, verdict, base, kin }: Finding) =>
  rule.id +
  (verdict === 'exception' ? EXCEPTION_MARK : '') +
  (kin ? `~${kin}` : base ? `=${base}` : '');

const lineOf = ({ word, tilde, notes, relative, also, sentence }: Study) =>
  [
    word,
    tilde?.syllables && syllableLengths(tilde.syllables),
    tilde && ruleText(tilde),
    notes.map((note) => `${note.doubt.at}${ruleText(note)}`).join(),
    relative,
    also.join(),
    sentence?.host,
  ].join('\t');

/** Every entry and its forms, and whatever else people write. The most used come first. */
export function studiedWords(lexicon: Lexicon): string[] {
  const used = [...frequencyRanks(KNOWN_DEPTHS).keys()].filter(
    (word) => lexicon.familiarity(word) > 0 && lexicon.dictionaryForms(word).length > 0,
  );
  const entries = lexicon.byUse().filter((word) => !isPhrase(word));
  return [
    ...new Set([...used, ...entries, ...entries.flatMap((word) => lexicon.inflections(word))]),
  ];
}

/** What spelling.gz holds. */
export function spellingText(lexicon: Lexicon): string {
  const alikes = readSoundAlikes(fromRoot('dictionaries'));
  const sentences = sentencesByWord(lexicon);
  const words = new Set([...studiedWords(lexicon), ...alikes.map(({ word }) => word)]);
  const studies = [...words].map((word) =>
    isPhrase(word)
      ? { ...study('', undefined, lexicon), word }
      : study(word, sentences.get(word), lexicon),
  );
  const names = new Set(studiedNames().filter((name) => !words.has(name)));
  const named = [...names].map((name) => studyName(name, lexicon));
  const joined = [...frequencyRanks(KNOWN_DEPTHS).keys()].flatMap((word) => {
    if (words.has(word) || names.has(word)) return [];
    const reading = lexicon.verbReadings(word).find(({ spelling }) => spelling === word);
    return reading ? studyWithPronouns(word, reading.verb, lexicon) : [];
  });
  const lines = [...studies, ...named, ...joined].map(lineOf).sort();
  return asText([...practiceLines(studies, alikes), '', ...lines]);
}
