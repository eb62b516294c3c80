// A player who has been here for some weeks, for pictures and for the audit.
import { FIXED_START } from "./browser.js";
import { PUZZLES } from "./solo.js";

const DAY_MS = 86_400_000;
const TODAY = Math.floor(FIXED_START / DAY_MS);
/** The first seat wins each. */
const LINES = [
  "gomoku-15 h8 h9 i9 g7 i8 j8 i7 i6 g9 f10 i10 j6 i11",
  "connect-four 7 6 6 5 5 4 5 4 4 1 4",
  "grid-6 c3 a1 d3 a2 b3 f6 e3",
  "classic a1 a2 b2 a3 c3",
];

/** FNV-1a, as the app has it. */
const hash = (text) =>
  [...Buffer.from(text)].reduce((sum, byte) => BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);

function game(index) {
  const [at, line] = [FIXED_START - index * index * 0.08 * DAY_MS - 1, LINES[index % LINES.length]];
  const date = new Date(at).toISOString().slice(0, 10);
  const fact = { v: 1, at: Math.round(at), date, xp: 20, line, opponent: { bot: 3 }, seat: index % 3 === 1 ? "2" : "1", winner: "1" };
  return [`game/${index}`, JSON.stringify({ ...fact, pace: null, handicap: 0, undos: 0 })];
}

function appraisal(line, index, seat) {
  const mistakes = seat === "2" ? [[3, index % 3 ? "unblocked" : "forced_loss"]] : [];
  const value = `{"v":1,"game":${hash(line)},${JSON.stringify({ seat, accuracy: [93 - 4 * index, 58 + 5 * index], mistakes }).slice(1)}`;
  return [`appraisal/${index}-${seat}`, value];
}

const deeds = [
  ...[1, 2, 3, 4].map((stage) => ({ stage: { id: `pip-${stage}`, stars: 3 - (stage % 3) } })),
  ...[1, 2, 3, 6, 7].map((ago) => ({ daily: { day: TODAY - ago, is_solved: true, mistakes: 0 } })),
  ...PUZZLES.slice(0, 24).map(({ id }, at) => ({ rated_puzzle: { id, at, from: 500, difficulty: 520 + 25 * at, is_clean: at % 4 !== 3 } })),
  { lesson: { id: "classic" } },
];

const FACTS = [
  ...Array.from({ length: 24 }, (_, index) => game(index)),
  ...LINES.flatMap((line, index) => ["1", "2"].map((seat) => appraisal(line, index, seat))),
  ...deeds.map((deed, index) => [`deed/${index}`, JSON.stringify({ v: 1, deed })]),
];

/** Gives the page's device that progress before its first visit. The page's date should be `FIXED_START`. */
export function presetProgress(page) {
  return page.addInitScript((facts) => {
    if (sessionStorage.hasProgress) return;
    sessionStorage.hasProgress = "yes";
    for (const [key, value] of facts) localStorage[`throughline.unsaved.${key}`] = JSON.stringify({ fact: { key, value } });
  }, FACTS);
}
