import { ContainerModule, ports } from 'gamespace/play';

const waiting = new Set();
let now = 0;

/** Frames come only when a test asks, so that nothing depends on the speed of the machine. */
export const clock = {
  waiting,
  requestFrame(callback) {
    waiting.add(callback);
    return () => waiting.delete(callback);
  },
  step(frames = 1, milliseconds = 1000 / 60) {
    for (let frame = 0; frame < frames; frame++) {
      now += milliseconds;
      const due = [...waiting];
      waiting.clear();
      for (const callback of due) callback(now);
    }
  },
};

export const handClock = new ContainerModule(({ rebind }) => void rebind(ports.clock).toConstantValue(clock));
