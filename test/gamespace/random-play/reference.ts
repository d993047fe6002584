// What a space should do, written the slow and obvious way: plain objects, and a whole copy for each undo.
import { Clock, Name, Parent, Timer } from 'gamespace';
import { Bag, Body, model, perform, Weight } from './moves.ts';

const SLOTS = 2 ** 22;
const schemas = Object.fromEntries([...model, Clock].map(({ id, schema }) => [id, schema]));
const isObject = (value) => typeof value === 'object' && !Array.isArray(value);
const bySlot = (a, b) => (a % SLOTS) - (b % SLOTS);

class Breach extends Error {}

/** JSON drops the sign of zero and missing fields, and shares nothing. */
const plain = (value) => JSON.parse(JSON.stringify(value));

function stored(id, value) {
  if (!schemas[id].safeParse(value).success) throw new Breach();
  const result = schemas[id].parse(value);
  if (id === Body.id) {
    result.heat = Math.fround(result.heat);
    for (const vector of [result.position, result.velocity])
      for (const axis of 'xyz') vector[axis] = Math.fround(vector[axis]);
  }
  return plain(result);
}

function merge(target, patch) {
  for (const [key, value] of Object.entries(patch)) {
    if (isObject(value) && target[key]) merge(target[key], value);
    else target[key] = structuredClone(value);
  }
  return target;
}

class ReferenceWorld {
  data = { states: { Tally: { sum: 0 }, $Clock: stored(Clock.id, {}) }, entities: {}, uses: {}, draws: {} };

  query = (...types) =>
    Object.keys(this.data.entities)
      .map(Number)
      .filter((entity) => types.every((type) => this.tryGet(entity, type)))
      .sort(bySlot);
  isAlive = (entity) => entity in this.data.entities;
  tryGet = (entity, type) => this.data.entities[entity]?.[type.id];
  get = (target, type) => (type ? this.tryGet(target, type) : this.data.states[target.id]);
  edit = this.get;
  find = ({ $named }) => this.query(Name).find((entity) => this.get(entity, Name).name === $named);
  children = (parent) => this.query(Parent).filter((entity) => this.get(entity, Parent).entity === parent);
  remove = (entity, type) => delete this.data.entities[entity][type.id];
  spawnMany = (count, ...parts) => Array.from({ length: count }, () => this.spawn(...parts));

  spawn(...parts) {
    const { entities, uses } = this.data;
    const taken = new Set(Object.keys(entities).map((entity) => entity % SLOTS));
    let slot = 1;
    while (taken.has(slot)) slot++;
    uses[slot] = (uses[slot] ?? 0) + 1;
    const entity = (uses[slot] - 1) * SLOTS + slot;
    entities[entity] = {};
    this.add(entity, ...parts);
    return entity;
  }

  add(entity, ...parts) {
    const [values, children] = [new Map(), []];
    const include = (part) => {
      if (Array.isArray(part)) part.forEach(include);
      else if (typeof part === 'function') include(part(entity));
      else if (part.child) children.push(part.child);
      else if (part.$named) include(Name({ name: part.$named }));
      else values.set(part.component, merge(values.get(part.component) ?? {}, part.value));
    };
    include(parts);
    for (const [type, value] of values) {
      if (type === Name && (this.find({ $named: value.name }) ?? entity) !== entity) throw new Error('taken');
      if (type === Parent) {
        for (let at = value.entity; at; at = this.tryGet(at, Parent)?.entity)
          if (at === entity) throw new Error('cycle');
      }
      schemas[type.id] ??= type.schema;
      this.data.entities[entity][type.id] = stored(type.id, value);
    }
    for (const childParts of children) this.spawn(Parent({ entity }), childParts);
  }

  set(entity, type, patch) {
    if (this.tryGet(entity, type)) merge(this.get(entity, type), patch);
    else this.add(entity, type(patch));
  }

  despawn(target) {
    for (const entity of [target].flat()) {
      this.despawn(this.children(entity));
      delete this.data.entities[entity];
    }
  }

  /** A "slot" here is the entity itself, and a column reaches into its object. */
  columns(...types) {
    const column = (read, key, round = (value) => value) =>
      new Proxy(
        {},
        { get: (_, at) => read(at)[key], set: (_, at, value) => ((read(at)[key] = round(value)), true) },
      );
    const [body, bag] = [(at) => this.get(at, Body), (at) => this.get(at, Bag)];
    const write = () => ({
      heat: column(body, 'heat', Math.fround),
      position: { y: column((at) => body(at).position, 'y', Math.fround) },
      label: column(bag, 'label'),
      items: column(bag, 'items'),
    });
    return { slots: this.query(...types), write };
  }

  flush() {
    const { states, entities } = this.data;
    for (const values of [states, ...Object.values(entities)])
      for (const id of [Body.id, Bag.id, 'Tally']) if (values[id]) values[id] = stored(id, values[id]);
  }
}

export class Reference {
  world = new ReferenceWorld();
  tick = 0;

  /** `numbers` holds the start of each rule's random stream. */
  constructor(scripts, numbers) {
    this.scripts = scripts;
    this.numbers = numbers;
  }

  save() {
    return plain({ data: this.world.data, tick: this.tick });
  }

  load(saved) {
    ({ data: this.world.data, tick: this.tick } = plain(saved));
  }

  /** Returns the tick's events and the outcomes of its scripts, or 'halted'. */
  step({ before, commands, systems }) {
    const start = this.save();
    const { world } = this;
    const [outcomes, events] = [[], []];
    const clock = () => world.get(Clock);
    const gameTick = ++this.tick - clock().ticksPaused;

    const run = (rule, number) => {
      const [saved, eventCount] = [this.save(), events.length];
      const { draws } = world.data;
      let outcome = 'accepted';
      try {
        perform(this.scripts[number % this.scripts.length], {
          world,
          random: { next: () => this.numbers[rule][(draws[rule] = (draws[rule] ?? 0) + 1) - 1] },
          emit: ({ payload }) => events.push(plain(payload)),
          after: ({ ticks }, command) =>
            world.spawn(Timer({ due: gameTick + ticks, order: clock().timersSet++, command })),
          reject: rule === 'Run' ? () => (outcome = 'rejected') : undefined,
        });
        if (outcome === 'accepted') world.flush();
      } catch (thrown) {
        if (thrown instanceof Breach || rule !== 'Run') throw new Breach();
        outcome = 'failed';
      }
      if (outcome === 'accepted') return outcome;
      this.load(saved);
      events.length = eventCount;
      return outcome;
    };

    try {
      if (before === 'pause' || before === 'resume') clock().paused = before === 'pause';
      for (const number of commands) outcomes.push(clock().paused ? 'rejected' : run('Run', number));
      if (clock().paused) clock().ticksPaused++;
      else {
        const due = world
          .query(Timer)
          .map((entity) => ({ entity, ...world.get(entity, Timer) }))
          .filter((timer) => timer.due <= gameTick)
          .sort((a, b) => a.due - b.due || a.order - b.order);
        for (const { entity, command } of due) {
          if (!world.isAlive(entity)) continue;
          world.despawn(entity);
          outcomes.push(run('Run', command.payload.script));
        }
        systems.forEach((number, at) => run(`system ${at}`, number));
      }
    } catch (thrown) {
      if (!(thrown instanceof Breach)) throw thrown;
      this.load(start);
      return 'halted';
    }
    for (const entity of world.query(Body))
      world.set(entity, Weight, { heavy: world.get(entity, Body).mass > 1 });
    return { outcomes, events };
  }
}
