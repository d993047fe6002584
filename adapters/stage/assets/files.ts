/** Fetches a file. It may report how many bytes it has, and how many there will be, if it knows. */
export type ReadFile = (
  url: URL,
  options: { signal: AbortSignal; onProgress: (loaded: number, total: number) => void },
) => Promise<Uint8Array>;

const MOST_BYTES = 512 * 2 ** 20;
const STALL_SECONDS = 30;

interface NodeProcess {
  cwd(): string;
  getBuiltinModule(name: 'fs/promises'): { readFile(url: URL): Promise<Uint8Array> };
  getBuiltinModule(name: 'url'): { pathToFileURL(path: string): URL };
}

const node = (): NodeProcess => (globalThis as unknown as { process: NodeProcess }).process;

/** What paths are relative to: the page, or in Node the working folder. */
export function defaultBase(): string | URL {
  const page = globalThis.document?.baseURI ?? globalThis.location?.href;
  return page ?? node().getBuiltinModule('url').pathToFileURL(`${node().cwd()}/`);
}

export const readFile: ReadFile = async (url, { signal, onProgress }) => {
  if (url.protocol === 'file:' && 'process' in globalThis)
    return node().getBuiltinModule('fs/promises').readFile(url);

  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expectMore = (): void => {
    clearTimeout(timer);
    timer = setTimeout(
      () => stalled.abort(new Error(`nothing arrived for ${STALL_SECONDS} seconds`)),
      STALL_SECONDS * 1000,
    );
  };
  try {
    expectMore();
    const response = await fetch(url, { signal: AbortSignal.any([signal, stalled.signal]) });
    if (!response.ok) throw new Error(`the server answered ${response.status} for ${url.pathname}`);
    // Many servers answer every unknown path with the site's front page.
    if (response.headers.get('content-type')?.startsWith('text/html'))
      throw new Error(`the server has no file at ${url.pathname}`);

    const total = Number(response.headers.get('content-length'));
    let loaded = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        loaded += chunk.length;
        if (Math.max(loaded, total) > MOST_BYTES)
          stalled.abort(new Error(`it is larger than ${MOST_BYTES / 2 ** 20} MB`));
        expectMore();
        onProgress(loaded, total);
        stream.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  } catch (error) {
    throw stalled.signal.aborted ? stalled.signal.reason : error;
  } finally {
    clearTimeout(timer);
  }
};
