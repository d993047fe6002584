import { deepStrictEqual } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { createMirror, decodeChanges, encodeChanges, follow, mergeChanges, named, seenBy } from 'gamespace';
import { forRandomPlays, scriptedSpace } from './scripted-space.ts';

/** A mirror, and beside it a reader that trusts each table's `entities` and `removed` alone, as an adapter does. */
function reader(game, { isExact }) {
  const mirror = createMirror(game);
  const held = new Set();
  return {
    apply(changes) {
      mirror.apply(changes);
      if (changes.reset) held.clear();
      for (const { type, entities, removed } of changes.tables) {
        for (const entity of removed) {
          const had = held.delete(`${entity} ${type}`);
          if (isExact) expect(had, `entity ${entity} lost a ${type} that it never had`).toBe(true);
        }
        for (const entity of entities) if (entity !== 0) held.add(`${entity} ${type}`);
      }
    },
    expectToHold(data) {
      const { world } = mirror;
      const entities = Object.entries(data.entities);
      deepStrictEqual(world.toJSON(), data);
      deepStrictEqual(
        held,
        new Set(entities.flatMap(([at, values]) => Object.keys(values).map((id) => `${at} ${id}`))),
      );
      for (const [entity, { $Name, $Parent }] of entities) {
        if ($Name) deepStrictEqual(world.find(named($Name.name)), +entity);
        if ($Parent) deepStrictEqual(world.children($Parent.entity).includes(+entity), true);
      }
    },
  };
}

function viewOf({ states, entities }, { id, role }) {
  const sees = (entity) => {
    const { $Audience, $Parent } = entities[entity];
    const isAdmitted = !$Audience || $Audience.players.includes(id) || $Audience.roles.includes(role);
    return isAdmitted && (!$Parent || sees($Parent.entity));
  };
  const isShown = ([type]) => type !== '$Timer' && (type !== 'Card' || role === 'dealer');
  const visible = Object.keys(entities)
    .filter(sees)
    .map((entity) => [entity, Object.fromEntries(Object.entries(entities[entity]).filter(isShown))]);
  return { states, entities: Object.fromEntries(visible) };
}

const ann = { id: 'ann', role: 'player' };
const bob = { id: 'bob', role: 'dealer' };

describe.each([
  ['the changes of a space', (space) => follow(space), (data) => data],
  ["a player's feed", (space) => seenBy(space, ann).changes$, (data) => viewOf(data, ann)],
  ["a role's feed", (space) => seenBy(space, bob).changes$, (data) => viewOf(data, bob)],
])('%s', (_, feedOf, expected) => {
  test.each([
    ['as they are', (changes) => changes, true],
    ['encoded and decoded', (changes) => decodeChanges(encodeChanges(changes)), false],
    ['cloned', (changes) => structuredClone(changes), false],
  ])('rebuild the view in an empty mirror, %s, whenever it joins', (_, carry, strict) => {
    forRandomPlays(4, ({ scripts, ticks }) => {
      const { game, space, step } = scriptedSpace(scripts, { strict });
      const readers = [];
      ticks.forEach((tick, at) => {
        if (at === 0 || at === 5) {
          const waiting = [];
          feedOf(space).subscribe((changes) => waiting.push(carry(changes)));
          readers.push({ ...reader(game, { isExact: true }), waiting });
        }
        step(tick);
        for (const { apply, waiting, expectToHold } of readers) {
          waiting.splice(0).forEach(apply);
          expectToHold(expected(space.world.toJSON()));
        }
      });
    });
  });

  test('rebuild the view when merged, in any grouping', () => {
    forRandomPlays(5, ({ scripts, ticks }) => {
      const { game, space, step } = scriptedSpace(scripts, { strict: false });
      const all = [];
      feedOf(space).subscribe((changes) => all.push(changes));
      ticks.forEach(step);
      for (const cut of [1, 2, all.length >> 1].filter((at) => at > 0 && at < all.length)) {
        const [head, tail] = [all.slice(0, cut), all.slice(cut)];
        const fromTheRight = tail.reduceRight((later, earlier) => mergeChanges(earlier, later));
        for (const rest of [mergeChanges(...tail), fromTheRight]) {
          const { apply, expectToHold } = reader(game, { isExact: false });
          [mergeChanges(...head), rest].forEach(apply);
          expectToHold(expected(space.world.toJSON()));
        }
      }
    });
  });
});
