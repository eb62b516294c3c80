// The app's own audio code plays into an OfflineAudioContext, whose clock the test sets.
import { offlineReady, setHidden } from "../support/browser.js";
import { cell, playLine, playWords } from "../support/game.js";
import { presetSettings } from "../support/look.js";
import { OFFLINE, expect, test } from "../support/test.js";

const RATE = 22_050;
const SECONDS = 12;

function recordSound([rate, seconds]) {
  Object.assign(window, { studioTime: 0, vibrations: [], notesBegun: 0 });
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, rate * seconds, rate);
      window.studio = this;
    }
    get currentTime() {
      return window.studioTime;
    }
    get state() {
      return "running";
    }
    createOscillator() {
      window.notesBegun++;
      return super.createOscillator();
    }
  };
  navigator.vibrate = (pattern) => window.vibrations.push(pattern);
}

const notesBegun = (page) => page.evaluate(() => window.notesBegun);
const render = (page) => page.evaluate(async () => [...(await window.studio.startRendering()).getChannelData(0)]);
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const part = (samples, from, to) => samples.slice(Math.round(from * RATE), Math.round(to * RATE));

/** Plays each move `gap` seconds after the last, by the recording's clock. */
async function playSpaced(page, words, gap) {
  for (const [index, word] of words.split(" ").entries()) {
    const before = await notesBegun(page);
    await page.evaluate((time) => (window.studioTime = time), index * gap);
    await playWords(page, word);
    await expect.poll(() => notesBegun(page)).toBeGreaterThan(before);
  }
}

function strength(samples, hertz) {
  const sum = (wave) => samples.reduce((total, sample, index) => total + sample * wave((2 * Math.PI * hertz * index) / RATE), 0);
  return Math.hypot(sum(Math.sin), sum(Math.cos));
}

/** The strongest frequency, to the nearest tenth of a semitone, as a MIDI note number. */
function pitchOf(samples) {
  const pitches = Array.from({ length: 500 }, (_, index) => 48 + index / 10);
  const strengths = pitches.map((pitch) => strength(samples, 440 * 2 ** ((pitch - 69) / 12)));
  return pitches[strengths.indexOf(Math.max(...strengths))];
}

test.beforeEach(({ page }) => page.addInitScript(recordSound, [RATE, SECONDS]));

test("cells sound their pentatonic pitches, and the seats differ in timbre", async ({ page, site }) => {
  await playLine(page, site.url, "classic");
  await playSpaced(page, "a1 b1 c1 b2 a2 a3 c2 c3", 1);
  const samples = await render(page);
  const notes = Array.from({ length: 8 }, (_, second) => part(samples, second, second + 0.4));
  // C4, D4, E4, A4, G4, D5, C5 and G5.
  expect(notes.map(pitchOf)).toEqual([60, 62, 64, 69, 67, 74, 72, 79]);
  const thirdHarmonic = (note, hertz) => strength(note, 3 * hertz) / strength(note, hertz);
  expect(thirdHarmonic(notes[4], 392)).toBeLessThan(0.02);
  expect(thirdHarmonic(notes[3], 440)).toBeGreaterThan(0.2);
});

test("a hurried win by capture, with music and at full loudness, does not clip", async ({ page, site }) => {
  await presetSettings(page, { loudness: "100", music: "on" });
  await playLine(page, site.url, "pente,x=d7+g4+j7+g10+d4,o=e7+f7+g5+g6+h7+i7+g8+g9+e5+f6");
  await playSpaced(page, "a1 a13 m1 m13 g7", 0.1);
  await expect(page.getByRole("status")).toContainText("Five pairs captured");
  const peak = peakOf(await render(page));
  expect(peak).toBeGreaterThan(0.3);
  expect(peak).toBeLessThan(0.95);
  expect(await page.evaluate(() => window.vibrations.at(-1).length)).toBe(5);
});

test("the slider sets the loudness", async ({ page, site }) => {
  await page.goto(`${site.url}settings`);
  await page.getByRole("slider", { name: "Loudness" }).focus();
  for (let press = 0; press < 2; press++) await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "50%");
  await playLine(page, site.url, "classic");
  await playSpaced(page, "a1", 1);
  // The first seat's voice peaks at 0.3, and half the loudness is a quarter of the amplitude.
  expect(peakOf(await render(page))).toBeCloseTo(0.3 / 4, 2);
});

test("music waits for a press, and falls silent in a hidden tab", OFFLINE, async ({ page, site }) => {
  await presetSettings(page, { music: "on", sounds: "off" });
  await playLine(page, site.url, "gomoku-15");
  // By now the app has done all that it does unasked.
  await offlineReady(page);
  expect(await page.evaluate(() => window.studio)).toBeUndefined();
  await cell(page, "h8").click();
  await expect.poll(() => notesBegun(page)).toBeGreaterThan(2);
  await page.evaluate(() => (window.studioTime = 2));
  await setHidden(page, true);
  const samples = await render(page);
  expect(peakOf(part(samples, 1.5, 2))).toBeGreaterThan(0.01);
  expect(peakOf(part(samples, 2.4, SECONDS))).toBeLessThan(0.0001);
});
