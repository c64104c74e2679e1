// The browser's sound and wake lock, for src/feel.rs.

/* exported playNotes, stayAwake */

const MIDDLE_C_HZ = 261.63;
const NOTE_GAP_S = 0.085;
const NOTE_LENGTH_S = 0.22;
const LOUDNESS = 0.12;

/** @type {AudioContext | undefined} */
let speaker;

/** @param {Uint8Array} notes In semitones above middle C. */
function playNotes(notes) {
  // Browsers allow sound only after a gesture, so this waits for the first digit.
  const context = (speaker ??= new AudioContext());
  context.resume();
  notes.forEach((note, place) => {
    const start = context.currentTime + place * NOTE_GAP_S;
    const tone = new OscillatorNode(context, { frequency: MIDDLE_C_HZ * 2 ** (note / 12) });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH_S);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + NOTE_LENGTH_S);
  });
}

/** A phone that has been put down must still go to sleep, which also stops the clock. */
const PUT_DOWN_MS = 10 * 60_000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
let isPlaying = false;
let putDown = 0;

function letSleep() {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = undefined;
}

function keepAwake() {
  clearTimeout(putDown);
  if (!isPlaying) return letSleep();
  // A browser may refuse, as when saving power.
  wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  putDown = setTimeout(letSleep, PUT_DOWN_MS);
}

/**
 * A hidden tab loses its lock, and must say so and then ask again.
 * @param {boolean} isWanted
 */
function stayAwake(isWanted) {
  isPlaying = isWanted;
  keepAwake();
}

for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, keepAwake);
