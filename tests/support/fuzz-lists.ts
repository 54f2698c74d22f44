import { checkReading, mangledList } from './mangled-lists';

// Arguments: the minutes to run for, and the first seed.
const [minutes = 10, first = 0] = process.argv.slice(2).map(Number);
const LONGEST = [2000, 2000, 2000, 50_000, 50_000, 1_000_000];

/** Of processor time, so that a busy machine finds no fault. */
const allowedMs = ({ text }) => 500 + text.length / 250;
const spentMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

const end = performance.now() + minutes * 60_000;
let [seed, faults] = [first, 0];
for (; performance.now() < end; seed++) {
  const input = mangledList(seed, LONGEST[seed % LONGEST.length]);
  const start = spentMs();
  try {
    checkReading(input);
    const spent = spentMs() - start;
    if (seed > first + 50 && spent > allowedMs(input)) throw new Error(`${Math.round(spent)} ms`);
  } catch (error) {
    faults++;
    console.log(`Seed ${seed}, ${input.text.length} characters: ${error.message.slice(0, 200)}`);
  }
}
const memory = Math.round(process.resourceUsage().maxRSS / 1024);
console.log(`${seed - first} lists, ${faults} faults, ${memory} MB at most`);
process.exitCode = Math.min(faults, 1);
