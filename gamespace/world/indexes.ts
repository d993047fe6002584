import type { Fields } from '../model/data.ts';
import { slotOf, type Entity } from '../model/entity.ts';
import { GamespaceError, show } from '../model/error.ts';
import type { Entities } from './entities.ts';
import type { Table, TableIndex } from './table.ts';

/** Entities by name. */
export class NameIndex implements TableIndex {
  private readonly table: Table;
  private readonly entities: Entities;
  private readonly byName: Map<string, Entity>;

  constructor(table: Table, entities: Entities, byName: Map<string, Entity>) {
    this.table = table;
    this.entities = entities;
    this.byName = byName;
  }

  nameAt(slot: number): string | undefined {
    return this.table.present.has(slot) ? (this.table.columns[0].data[slot] as string) : undefined;
  }

  /** How an error refers to an entity. */
  label(entity: number): string {
    const name = this.entities.isAlive(entity) ? this.nameAt(slotOf(entity)) : undefined;
    return `entity ${name === undefined ? entity : show(name)}`;
  }

  admit(entity: Entity, { name }: Fields): void {
    if ((this.byName.get(name as string) ?? entity) === entity) return;
    throw new GamespaceError('duplicate-name', `Another entity is already named ${show(name)}`);
  }

  link(slot: number): void {
    this.byName.set(this.nameAt(slot)!, this.entities.handles[slot] as Entity);
  }

  unlink(slot: number): void {
    this.byName.delete(this.nameAt(slot)!);
  }
}

/** The children of each entity. */
export class ChildIndex implements TableIndex {
  private readonly table: Table;
  private readonly entities: Entities;
  private readonly names: NameIndex;
  private readonly childSlots = new Map<number, Set<number>>();

  constructor(table: Table, entities: Entities, names: NameIndex) {
    this.table = table;
    this.entities = entities;
    this.names = names;
  }

  parentAt(slot: number): Entity | undefined {
    return this.table.present.has(slot) ? (this.table.columns[0].data[slot] as Entity) : undefined;
  }

  hasChildren(entity: number): boolean {
    return this.childSlots.size > 0 && this.childSlots.has(entity);
  }

  /** In slot order, which unlike the order of adoption survives a snapshot. */
  childrenOf(entity: number): Entity[] {
    const slots = [...(this.childSlots.get(entity) ?? [])].sort((a, b) => a - b);
    return slots.map((slot) => this.entities.handles[slot] as Entity);
  }

  /** An entity and its descendants, each before its children. It loops, as a chain may be very deep. */
  family(root: Entity): Entity[] {
    const family = [root];
    for (const member of family) for (const child of this.childrenOf(member)) family.push(child);
    return family;
  }

  admit(child: Entity, value: Fields): void {
    const parent = value.entity as Entity;
    const refusal = (): string =>
      `The parent of ${this.names.label(child)} cannot be ${this.names.label(parent)}`;
    if (!this.entities.isAlive(parent))
      throw new GamespaceError('no-such-entity', `${refusal()}, which is not alive`);
    if (child === parent || (this.hasChildren(child) && this.isBelow(parent, child)))
      throw new GamespaceError('parent-cycle', `${refusal()}: it would be its own ancestor`);
  }

  link(slot: number): void {
    const parent = this.parentAt(slot)!;
    this.childSlots.set(parent, (this.childSlots.get(parent) ?? new Set<number>()).add(slot));
  }

  unlink(slot: number): void {
    const parent = this.parentAt(slot)!;
    const siblings = this.childSlots.get(parent)!;
    siblings.delete(slot);
    if (siblings.size === 0) this.childSlots.delete(parent);
  }

  /**
   * Takes one step up from `entity` for each descendant of `root`, which is always enough. Stopping
   * when either runs out keeps it quick to hang a small tree from a deep one, and the reverse.
   */
  private isBelow(entity: Entity, root: Entity): boolean {
    let ancestor: Entity | undefined = entity;
    const family: number[] = [root];
    for (const member of family) {
      for (const slot of this.childSlots.get(member) ?? []) {
        ancestor = this.parentAt(slotOf(ancestor));
        if (ancestor === undefined || ancestor === root) return ancestor === root;
        family.push(this.entities.handles[slot]);
      }
    }
    return false;
  }
}
