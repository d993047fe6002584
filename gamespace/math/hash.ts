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
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let [a, b, c, d] = [mix(1), mix(2), mix(3), mix(4)];
  let at = 0;
  // Four independent lanes keep the multiplier busy.
  for (const end = bytes.length - 16; at <= end; at += 16) {
    a = absorb(a, view.getInt32(at, true));
    b = absorb(b, view.getInt32(at + 4, true));
    c = absorb(c, view.getInt32(at + 8, true));
    d = absorb(d, view.getInt32(at + 12, true));
  }
  for (; at < bytes.length; at++) {
    a = absorb(a, bytes[at]);
    b = absorb(b, a);
  }
  const fold = (salt: number, lanes: number[]): number =>
    lanes.reduce((hash, lane) => mix(hash + lane), salt) >>> 0;
  return [fold(bytes.length, [a, b, c, d]), fold(~bytes.length, [d, c, b, a])];
}
