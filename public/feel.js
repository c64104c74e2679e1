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

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/**
 * A hidden tab loses its lock, and must ask again. A browser may refuse, as when saving power.
 * @param {boolean} isWanted
 */
function stayAwake(isWanted) {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
