import type { Fields, Immutable } from '../model/data.ts';
import { named, type Entity, type EntityLike } from '../model/entity.ts';
import { GamespaceError, show } from '../model/error.ts';
import type { ComponentValue } from '../model/types.ts';
import { Violation } from '../model/violation.ts';
import { Model } from '../scene/models.ts';
import { Transform } from '../scene/transform.ts';
import { Parent } from '../world/structure.ts';
import type { World } from '../world/world.ts';
import { compose, fromPose, toPose, type Affine } from './affine.ts';
import { Choices, fold } from './choices.ts';
import { readComponents, vocabularyOf, type Types } from './components.ts';
import { bind, Link } from './link.ts';
import type { ModelEntry } from './manifest.ts';

export interface LevelOptions {
  /** The game's components and commands that custom properties can name. Scene components need no listing. */
  readonly components?: Types;
  /** Custom properties to pass over, such as an add-on's. A name also covers what follows it after a dot. */
  readonly ignore?: readonly (string | RegExp)[];
  /** Goes before each entity's name, so that two copies of a level can exist at once. */
  readonly prefix?: string;
  /** An entity for the whole level to move, hide and despawn with. */
  readonly parent?: EntityLike;
}

/** What {@link spawnLevel} spawned. */
export interface Level {
  /** The entities, by their nodes' names. */
  readonly entities: ReadonlyMap<string, Entity>;
  /** The entity that draws everything else, if there is anything else. */
  readonly decoration: Entity | undefined;
}

/** What one entity draws: its node, less the nodes under it that are entities themselves. */
interface Drawing {
  draws: boolean;
  readonly omit: string[];
}

interface Member extends Drawing {
  readonly name: string;
  /** The place of its parent among the members, or −1. */
  readonly parent: number;
  readonly pose: readonly number[];
  readonly properties: [string, unknown][];
}

/**
 * Spawns a glTF scene from the manifest, without loading it. Nodes with custom properties and empty
 * nodes become named entities, and the properties become their components.
 */
export function spawnLevel<Src extends string>(
  world: World,
  assets: { readonly sources: readonly Src[]; entry(src: NoInfer<Src>): Immutable<ModelEntry> },
  src: NoInfer<Src>,
  { components = [], ignore = [], prefix = '', parent }: LevelOptions = {},
): Level {
  const entry = assets.entry(src);
  const { members, rest } = membersOf(entry, ignorer(ignore));
  const vocabulary = vocabularyOf(components);
  const link = linker(world, entry, members);

  const values = members.map(({ name, draws, omit, properties }, at): ComponentValue[] => {
    if (world.isAlive(named(prefix + name))) {
      const problem = `${src} has a node ${show(name)}, but an entity is already named ${show(prefix + name)}`;
      throw new GamespaceError('duplicate-name', `${problem}. Rename it, or give spawnLevel a prefix`);
    }
    const model: Fields | undefined = draws ? { src, node: name, omit } : undefined;
    const own = readComponents(properties, {
      ...vocabulary,
      link: (target) => link(target, at),
      place: (property) => `${src}, node ${show(name)}, property ${show(property)}`,
      advice: 'List it in components, or in ignore if it is not for the game',
      // Another file takes the place of the node's own meshes.
      base: (component, given) => (component === Model && given.src === undefined ? model : undefined),
    });
    return model && !own.some(({ component }) => component === Model)
      ? [{ component: Model, value: model }, ...own]
      : own;
  });

  const under = (entity: EntityLike | undefined) => entity !== undefined && Parent({ entity });
  const decoration = rest.draws
    ? world.spawn(Model({ src, omit: rest.omit }), Transform(), under(parent))
    : undefined;
  const handles = members.map(({ name }) => world.spawn(named(prefix + name)));
  const resolve = (target: number | string): EntityLike =>
    typeof target === 'number' ? handles[target] : named(target);
  members.forEach((member, at) => {
    world.add(
      handles[at],
      transformOf(member.pose),
      under(member.parent < 0 ? parent : handles[member.parent]),
      values[at].map(({ component, value }) => ({ component, value: bind(value, resolve) })),
    );
  });
  return { entities: new Map(members.map(({ name }, at) => [name, handles[at]])), decoration };
}

function transformOf(pose: readonly number[]): ComponentValue {
  const vector = (at: number) => ({ x: pose[at], y: pose[at + 1], z: pose[at + 2] });
  return Transform({ position: vector(0), rotation: { ...vector(3), w: pose[6] }, scale: vector(7) });
}

function ignorer(ignore: readonly (string | RegExp)[]): (property: string) => boolean {
  const names = ignore.filter((rule) => typeof rule === 'string').map((name) => `${fold(name)}.`);
  const patterns = ignore.filter((rule) => typeof rule !== 'string');
  return (property) =>
    // Blender hides these from its own panel.
    property.startsWith('_') ||
    names.some((name) => `${fold(property)}.`.startsWith(name)) ||
    patterns.some((pattern) => property.search(pattern) >= 0);
}

/** Chooses the nodes that become entities. Each of the others hands its pose and meshes to its relatives. */
function membersOf({ level, draws }: Immutable<ModelEntry>, isIgnored: (property: string) => boolean) {
  const members: Member[] = [];
  const rest: Drawing = { draws, omit: [] };
  /** For each node, the member that it is or is under, and where it is from there if it is not that member. */
  const anchors: { member: number; offset?: Affine }[] = [];
  for (const node of level) {
    const { member: parent, offset } =
      node.parent === undefined ? { member: -1, offset: undefined } : anchors[node.parent];
    const properties = Object.entries(node.properties ?? {}).filter(([property]) => !isIgnored(property));
    const matrix = offset && compose(offset, fromPose(node.pose));
    if (node.marker || properties.length > 0) {
      const pose = matrix ? toPose(matrix) : node.pose;
      anchors.push({ member: members.length });
      members.push({ name: node.name, parent, pose, properties, draws: node.draws === true, omit: [] });
    } else {
      anchors.push({ member: parent, offset: matrix ?? fromPose(node.pose) });
      if (node.draws) (members[parent] ?? rest).draws = true;
    }
  }
  for (const { name, parent, draws, omit } of members.toReversed())
    if (draws || omit.length > 0) (members[parent] ?? rest).omit.push(name);
  for (const { omit } of [...members, rest]) omit.reverse();
  return { members, rest };
}

/** A name is one of the level's entities, or `self`, or an entity that the world already has. */
function linker(world: World, { nodes }: Immutable<ModelEntry>, members: readonly Member[]) {
  const places = new Map(members.map(({ name }, at) => [name, at]));
  const choices = Choices.ofNames('node or entity', nodes);
  return (typed: string, self: number): Link => {
    const name = typed.trim();
    if (!places.has(name) && fold(name) === 'self') return new Link(self);
    const place = places.get(choices.find(typed) as string);
    if (place !== undefined) return new Link(place);
    if (world.isAlive(named(name))) return new Link(name);
    throw new Violation(
      `refers to ${show(choices.get(typed))}, which is decoration. Give that node a property, such as Transform = 1`,
    );
  };
}
