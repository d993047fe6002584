import type { SpaceState } from '../codec/snapshot.ts';
import { GamespaceError, messageOf } from '../model/error.ts';
import type { Resource } from '../rules/resource.ts';

/** The values of a game's resources in one space. */
export class Resources {
  /** A resource that the current tick has used. No undo reaches into it. */
  inUse: string | undefined = undefined;
  private readonly values = new Map<string, { resource: Resource; value: unknown }>();

  constructor(resources: readonly Resource[], saved: SpaceState['resources']) {
    const savedBytes = new Map(saved);
    for (const resource of resources) {
      const bytes = savedBytes.get(resource.id);
      try {
        this.values.set(resource.id, { resource, value: bytes ? resource.load(bytes) : resource.create() });
      } catch (cause) {
        this.dispose();
        const hint = resource.prepare ? '. Did you `await prepare(game)` first?' : '';
        const problem = `The resource ${resource.name} could not be ${bytes ? 'loaded' : 'created'}`;
        throw new GamespaceError('rule-threw', `${problem}: ${messageOf(cause)}${hint}`, { cause });
      }
    }
  }

  use<Value>({ id, name }: Resource<Value>): Value {
    const entry = this.values.get(id);
    if (entry === undefined) {
      throw new GamespaceError(
        'unknown-type',
        `The resource ${name} is not in this game's model. Add it to \`model\` in defineGame`,
      );
    }
    this.inUse = id;
    return entry.value as Value;
  }

  requireIntact(): void {
    if (this.inUse === undefined) return;
    const problem = `The tick that halted this space had used the resource ${this.inUse}, which cannot be undone`;
    throw new GamespaceError('space-unavailable', `${problem}. Restore an earlier snapshot`);
  }

  save(): SpaceState['resources'] {
    this.requireIntact();
    return [...this.values].map(([id, { resource, value }]) => [id, resource.save(value)]);
  }

  dispose(): void {
    for (const { resource, value } of this.values.values()) resource.dispose?.(value);
    this.values.clear();
  }
}
