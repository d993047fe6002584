/** Scrambles 32 bits so that each bit of the input flips about half the bits of the output. */
export function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A 32-bit hash of some text. */
export function hashText(text: string, salt = 0): number {
  let hash = mix(salt + 0x9e3779b9);
  for (let index = 0; index < text.length; index++) hash = mix(hash + text.charCodeAt(index));
  return hash;
}

function absorb(lane: number, word: number): number {
  const sum = (lane + Math.imul(word, 0x85ebca77)) | 0;
  return Math.imul((sum << 13) | (sum >>> 19), 0x9e3779b1);
}

/** A 64-bit hash of some bytes, as two words. It detects accidents, and is no defence against forgery. */
export function hashBytes(bytes: Uint8Array): [number, number] {
  // Twice as quick to read as a DataView, but it must start on a word boundary.
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const words = new Int32Array(aligned.buffer, aligned.byteOffset, (bytes.length >>> 4) * 4);
  let a = mix(1);
  let b = mix(2);
  let c = mix(3);
  let d = mix(4);
  // Four independent lanes keep the multiplier busy.
  for (let at = 0; at < words.length; at += 4) {
    a = absorb(a, words[at]);
    b = absorb(b, words[at + 1]);
    c = absorb(c, words[at + 2]);
    d = absorb(d, words[at + 3]);
  }
  for (let at = words.byteLength; at < bytes.length; at++) {
    a = absorb(a, bytes[at]);
    b = absorb(b, a);
  }
  const fold = (salt: number, lanes: number[]): number =>
    lanes.reduce((hash, lane) => mix(hash + lane), salt) >>> 0;
  return [fold(bytes.length, [a, b, c, d]), fold(~bytes.length, [d, c, b, a])];
}
