/**
 * Times one trial and prints its median milliseconds: `node sample.js FILE_URL#EXPORT OPTIONS_JSON`.
 * The export takes the options and returns a trial. Any of its functions may be async.
 * @typedef {object} Trial
 * @property {() => unknown} run The work that is timed.
 * @property {() => unknown} stir Untimed work on a second world, with every kind of component.
 * @property {(done: { runs: number, stirs: number }) => unknown} check Throws if a result is wrong.
 */

const FIRST_STIRS = 60;
const WARM_UP = { milliseconds: 300, samples: 5 };
const MEASURE = { milliseconds: 250, samples: 11 };
/** Quick work is repeated to fill this, so that a sample includes its share of garbage collection. */
const SAMPLE_MILLISECONDS = 4;

const [file, exported] = process.argv[2].split('#');
const trial = await (await import(file))[exported](JSON.parse(process.argv[3]));
const done = { runs: 0, stirs: 0 };
let repeats = 1;

async function stir() {
  await trial.stir();
  done.stirs++;
}

async function sample() {
  await stir();
  const start = performance.now();
  for (let repeat = 0; repeat < repeats; repeat++) {
    const pending = trial.run();
    if (pending instanceof Promise) await pending;
  }
  const each = (performance.now() - start) / repeats;
  done.runs += repeats;
  repeats = Math.min(Math.ceil(SAMPLE_MILLISECONDS / each), repeats * 4);
  return each;
}

async function median({ milliseconds, samples }) {
  const times = [];
  const end = performance.now() + milliseconds;
  while (times.length < samples || performance.now() < end) times.push(await sample());
  return times.sort((a, b) => a - b)[times.length >> 1];
}

while (done.stirs < FIRST_STIRS) await stir();
await median(WARM_UP);
const result = await median(MEASURE);
await trial.check(done);
console.log(result);
