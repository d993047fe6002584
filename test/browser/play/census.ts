const contexts = [];
const counts = { Buffer: 0, VertexArray: 0, Texture: 0, Program: 0 };

const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  const context = getContext.call(this, kind, options);
  if (context && kind.startsWith('webgl') && !contexts.some((known) => known.deref() === context))
    contexts.push(new WeakRef(context));
  return context;
};

const gl = WebGL2RenderingContext.prototype;
for (const kind of Object.keys(counts)) {
  const [create, destroy] = [gl[`create${kind}`], gl[`delete${kind}`]];
  const live = new WeakSet();
  gl[`create${kind}`] = function () {
    const made = create.call(this);
    if (made === null) return null;
    live.add(made);
    counts[kind] += 1;
    return made;
  };
  gl[`delete${kind}`] = function (made) {
    if (live.delete(made)) counts[kind] -= 1;
    destroy.call(this, made);
  };
}

/** How many WebGL contexts the page has made and not lost. */
export const liveContexts = () => contexts.filter((known) => known.deref()?.isContextLost() === false).length;

/** How many WebGL objects of each kind have been made and not deleted. */
export const glObjects = () => ({ ...counts });
