import { createStage } from 'gamespace/adapters/stage';
import { sandbox } from './sandbox.ts';

/** A backend that keeps only what it was told to upload, as a GPU would, and a log of its calls. */
export function recordingBackend() {
  const views = new Set();
  const lights = new Set();
  const calls = [];
  const seen = {};
  const backend = {
    createBatch(batch) {
      const view = {
        batch,
        matrices: new Float32Array(batch.matrices.length),
        colors: new Float32Array(batch.colors.length),
        count: 0,
      };
      views.add(view);
      calls.push({ call: 'create' });
      return {
        update(changed, colorsChanged) {
          calls.push({
            call: 'update',
            copies: changed.reduce((sum, { start, end }) => sum + end - start, 0),
            colorsChanged,
          });
          Object.assign(view, { count: batch.count, order: batch.order });
          for (const { start, end } of changed) {
            view.matrices.set(batch.matrices.subarray(start * 16, end * 16), start * 16);
            if (colorsChanged) view.colors.set(batch.colors.subarray(start * 4, end * 4), start * 4);
          }
        },
        reshape: () => calls.push({ call: 'reshape' }),
        dispose: () => calls.push({ call: views.delete(view) ? 'dispose' : 'dispose again' }),
      };
    },
    createLight() {
      const light = {};
      lights.add(light);
      return {
        update: (state) => calls.push({ call: 'light' }) && Object.assign(light, state),
        dispose: () => calls.push({ call: lights.delete(light) ? 'dispose' : 'dispose again' }),
      };
    },
    setAmbient: (ambient) => calls.push({ call: 'ambient' }) && Object.assign(seen, { ambient }),
    ownCamera: {
      setViewpoint: (viewpoint) => calls.push({ call: 'viewpoint' }) && Object.assign(seen, { viewpoint }),
      setFog: (fog) => calls.push({ call: 'fog' }) && Object.assign(seen, { fog }),
      setBackground: (background) =>
        calls.push({ call: 'background' }) && Object.assign(seen, { background }),
    },
    dispose() {},
  };
  /** Every copy that would be drawn, opaque ones first and the rest in their order. */
  const drawn = () =>
    [...views]
      .sort((a, b) => a.batch.surface.translucent - b.batch.surface.translucent || a.order - b.order)
      .flatMap(({ batch, matrices, colors, count }) =>
        Array.from({ length: count }, (_, index) => ({
          mesh: batch.mesh,
          surface: batch.surface,
          joints: batch.joints,
          matrix: [...matrices.subarray(index * 16, index * 16 + 16)],
          position: [...matrices.subarray(index * 16 + 12, index * 16 + 15)],
          color: [...colors.subarray(index * 4, index * 4 + 4)],
        })),
      );
  return { backend, views, lights, calls, seen, drawn };
}

/** A sandbox on a recording backend. `show(change)` runs a tick and a frame. */
export function recorded(spaceOptions, stageOptions, definition) {
  const game = sandbox(spaceOptions, definition);
  const recording = recordingBackend();
  const adapter = createStage(game.space, recording.backend, { aspect: 1, ...stageOptions });
  const show = (change, fraction = 1) => {
    const result = game.act(change);
    adapter.frame(fraction);
    return result;
  };
  return { ...game, ...recording, adapter, show };
}
