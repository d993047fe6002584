const [JSON_CHUNK, BINARY_CHUNK] = [0x4e4f534a, 0x004e4942];
const [HEADER_SIZE, CHUNK_HEADER_SIZE] = [12, 8];

/** Splits a .glb or .gltf file into its JSON text and, if it has one, its binary chunk. */
export function openContainer(bytes: Uint8Array): { text: string; binary?: Uint8Array } {
  const decoder = new TextDecoder();
  const start = decoder.decode(bytes.subarray(0, 1024));
  if (start.trimStart().startsWith('{')) return { text: decoder.decode(bytes) };
  if (!start.startsWith('glTF')) throw new Error(whatElse(start));
  if (bytes.length < HEADER_SIZE) throw new Error(`it is cut short, at ${bytes.length} bytes`);

  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) throw new Error(`it is glTF ${version}, not 2`);
  if (length > bytes.length) throw new Error(`it is cut short, at ${bytes.length} of ${length} bytes`);

  const chunkAt = (at: number, type: number): Uint8Array | undefined => {
    const first = at + CHUNK_HEADER_SIZE;
    if (first > length || view.getUint32(at + 4, true) !== type) return undefined;
    const end = first + view.getUint32(at, true);
    if (end > length) throw new Error('it has a chunk that runs past its end');
    return bytes.subarray(first, end);
  };
  const json = chunkAt(HEADER_SIZE, JSON_CHUNK);
  if (json === undefined) throw new Error('it has no JSON chunk');
  return {
    // Some exporters pad the text with zeros instead of spaces.
    text: decoder.decode(json.subarray(0, json.findLastIndex((byte) => byte !== 0) + 1)),
    binary: chunkAt(HEADER_SIZE + CHUNK_HEADER_SIZE + json.length, BINARY_CHUNK),
  };
}

function whatElse(start: string): string {
  if (start === '') return 'it is empty';
  if (start.startsWith('version https://git-lfs')) return 'it is a Git LFS pointer. Run git lfs pull';
  if (/^\s*<(!doctype|html)/i.test(start))
    return 'it is a web page, which many servers send for a missing file';
  if (/^\uFFFD{0,2}\0?\{\0/.test(start)) return 'it is UTF-16 text. Save it as UTF-8';
  return 'it is not a glTF file';
}

/** The bytes in a `data:` URI. `fetch` could read one, but a content security policy may forbid that. */
export function decodeDataUri(uri: string): Uint8Array {
  const comma = uri.indexOf(',');
  if (!uri.slice(0, comma).endsWith(';base64')) throw new Error('it is not base64');
  const text = atob(uri.slice(comma + 1));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
