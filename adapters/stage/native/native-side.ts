import { GamespaceError, type Changes, type Entity, type Source } from 'gamespace';
import { vec3, type Vec3 } from 'gamespace/math';
import type { Ray } from '../camera/viewpoint.ts';
import type { Drawing } from '../draw/drawing.ts';
import type { GameClock } from '../game-clock.ts';
import type { Graph } from '../graph.ts';
import type { Natives } from './api.ts';
import { Attachment } from './attachment.ts';
import { Bindings } from './bindings.ts';
import { Links } from './links.ts';
import type { NativeObjects } from './objects.ts';

type Report = (error: GamespaceError) => void;

function refuse(): never {
  throw new GamespaceError(
    'unsupported-feature',
    "This adapter's engine has no objects of its own to bind or attach",
  );
}

export const NO_NATIVES = {
  bind: refuse,
  bindByName: refuse,
  entityOf: refuse,
  relay: refuse,
  attach: refuse,
};

/** The part of the stage that deals with an engine's own objects. */
export class NativeSide<Native> {
  readonly api: Natives<Native>;
  readonly links: Links<Native>;
  private readonly source: Source;
  private readonly objects: NativeObjects<Native>;
  private readonly report: Report;
  private readonly bindings: Bindings<Native>;
  private readonly attachments = new Set<Pick<Attachment<Native, unknown>, 'apply' | 'update' | 'dispose'>>();

  constructor(
    source: Source,
    graph: Graph,
    drawing: Drawing,
    objects: NativeObjects<Native>,
    report: Report,
    checksDrift: boolean,
  ) {
    const { world } = source;
    const links = (this.links = new Links(source, graph, drawing, objects, checksDrift ? report : undefined));
    const bindings = (this.bindings = new Bindings(world, links, objects));
    this.source = source;
    this.objects = objects;
    this.report = report;
    this.api = {
      bind: bindings.bind.bind(bindings) as Natives<Native>['bind'],
      bindByName: (options) => bindings.bindByName(options),
      entityOf: (object) => bindings.entityOf(object),
      relay:
        (command) =>
        (...given) => {
          // An engine's listeners often get more arguments than the command wants.
          const entities = (given as Native[])
            .slice(0, command.length)
            .map((object) => bindings.entityOf(object));
          if (entities.includes(undefined)) return;
          // The handler then sees things where they were when this happened.
          links.sendMoves();
          source.send(
            (command as (...entities: Entity[]) => ReturnType<typeof command>)(...(entities as Entity[])),
          );
        },
      attach: (component, create, options) => {
        const attachment = new Attachment({ world, links, objects, report }, component, create, options);
        this.attachments.add(attachment);
        return () => this.attachments.delete(attachment) && attachment.dispose();
      },
    };
  }

  get hasLinks(): boolean {
    return this.links.count > 0;
  }

  apply(changes: Changes): void {
    this.bindings.apply(changes, this.report);
    for (const attachment of this.attachments) attachment.apply(changes);
    this.links.apply(changes);
  }

  /** To be called after the graph is updated. */
  update({ now, elapsed }: GameClock): void {
    const { tickRate } = this.source;
    this.links.update();
    for (const attachment of this.attachments)
      attachment.update(now / tickRate, elapsed / tickRate, elapsed === Infinity);
  }

  /** The ray's parameter where it first strikes an object that is bound to a slot, or infinity. */
  strike({ origin, direction, near }: Ray, slot: number): number {
    const inEngine = (vector: Vec3): Vec3 => (this.objects.leftHanded ? { ...vector, z: -vector.z } : vector);
    let nearest = Infinity;
    for (const { object, options } of this.links.at(slot)) {
      if (options.followsOnly) continue;
      const start = vec3.add(origin, vec3.scale(direction, near));
      const distance =
        this.objects.strike(object, inEngine(start), inEngine(vec3.normalize(direction))) ?? Infinity;
      nearest = Math.min(nearest, near + distance / vec3.length(direction));
    }
    return nearest;
  }

  dispose(): void {
    for (const attachment of this.attachments) attachment.dispose();
    this.attachments.clear();
    this.bindings.dispose();
  }
}
