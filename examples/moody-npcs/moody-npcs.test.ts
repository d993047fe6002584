import { describe, expect, test } from 'vitest';
import { createSpace, named, ofType } from 'gamespace';
import { vec3 } from 'gamespace/math';
import { Animation, Highlight, Label, Morphs, Transform } from 'gamespace/scene';
import { checkDeterminism, player } from 'gamespace/testing';
import { assets, VILLAGER } from '../assets.ts';
import {
  Act,
  Action,
  ACTIONS,
  Feelings,
  Gesture,
  GESTURES,
  Interaction,
  Mood,
  moodyNpcs,
  Reacted,
  Reaction,
  SetTemperament,
  TalkTo,
  VILLAGERS,
  visitor,
  Walk,
} from './moody-npcs.ts';
import { FOUNTAIN, HOUSES, SQUARE } from './village.ts';

function start(options = {}) {
  const space = createSpace(moodyNpcs, options);
  const you = player(space);
  let reaction;
  space.events$.pipe(ofType(Reacted)).subscribe((event) => (reaction = event.reaction));
  /** Presses each button in turn, and returns the last reaction. */
  const say = (...labels) => {
    for (const label of labels) you.click(label);
    return reaction && space.world.get(reaction, Reaction);
  };
  return { space, world: space.world, you, say };
}

describe('talking', () => {
  test('a click on a villager shows their mood, the actions and the two sliders', () => {
    const { you } = start();
    expect(you.targets()).not.toContain('Greet');
    you.click('Mia');
    expect(you.reads()).toContain('Mia feels calm');
    expect(you.targets()).toEqual(expect.arrayContaining(['Compliment', 'Insult', 'Courage', 'Strictness']));
    you.click('Goodbye');
    you.click('Talk to Theo');
    expect(you.reads()).toContain('Theo feels calm');
  });

  test('a reaction is a line and a gesture, and changes the mood', () => {
    const { space, world, you, say } = start();
    const { line } = say('Mia', 'Greet');
    expect(you.reads()).toEqual(expect.arrayContaining(['Mia feels happy', `Mia: “${line}”`]));
    expect(world.get(named('Mia'), Gesture).name).toBe('wave');
    space.advance({ seconds: 3 });
    expect(world.has(named('Mia'), Gesture)).toBe(false);
  });

  test.each([
    [1, -1, 'shake-head', 'sad'],
    [-1, -1, 'cower', 'sad'],
    [1, 1, 'stomp', 'cross'],
    [-1, 1, 'turn-away', 'cross'],
  ])('with courage %d and strictness %d, an insult is met with %s', (courage, strictness, gesture, mood) => {
    const { world, you, say } = start();
    you.click('Zola');
    you.slide('Courage', courage);
    you.slide('Strictness', strictness);
    expect(say('Insult').gesture).toBe(gesture);
    expect(world.get(named('Zola'), Mood).name).toBe(mood);
  });

  test.each([
    [['Greet'], 'pleased'],
    [['Insult', 'Greet'], 'wary'],
    [['Insult', 'Say sorry', 'Greet'], 'pleased'],
    [['Greet', 'Greet', 'Greet'], 'bored'],
    [['Say sorry'], 'puzzled'],
    [['Tease', 'Say sorry'], 'soothed'],
    [['Tease'], 'stung'],
    [['Compliment', 'Greet', 'Compliment', 'Tease'], 'let-down'],
    [['Insult', 'Theo', 'Greet'], 'pleased'],
  ])('after %j a villager is %s', (labels, impression) => {
    expect(start().say('Mia', ...labels).impression).toBe(impression);
  });

  test('a grudge outlasts a mood, but even the strictest villager can be won back', () => {
    const { space, world, say } = start();
    say('Bruno', 'Insult', 'Insult');
    const { cheer, trust } = world.get(named('Bruno'), Feelings);
    space.advance({ seconds: 20 });
    expect(world.get(named('Bruno'), Feelings).cheer).toBeGreaterThan(cheer);
    expect(world.get(named('Bruno'), Feelings).trust).toBe(trust);
    expect(say('Say sorry', 'Greet').impression).toBe('wary');
    for (let round = 0; round < 4; round++) say('Say sorry', 'Compliment');
    expect(say('Greet').impression).toBe('pleased');
  });

  test('actions, reactions and interactions are entities with nothing to draw', () => {
    const { world, say } = start();
    say('Nell', 'Chat');
    const { entities } = world.toJSON();
    for (const type of [Action, Reaction, Interaction]) {
      const held = new Set(world.query(type).flatMap((entity) => Object.keys(entities[entity])));
      expect([...held].filter((id) => id !== '$Name')).toEqual([type.id]);
    }
  });

  test('commands about the wrong things are rejected', () => {
    const { space } = start();
    const receipts = [
      TalkTo({ villager: visitor }),
      Act({ villager: named('greet'), action: named('greet') }),
      Act({ villager: named('Mia'), action: named('Theo') }),
      SetTemperament({ villager: visitor, trait: 'courage', value: 1 }),
    ].map((command) => space.send(command));
    space.step();
    expect(receipts.map(({ reason }) => reason)).toEqual([
      'not-a-villager',
      'not-a-villager',
      'not-an-action',
      'not-a-villager',
    ]);
  });

  test('the world stops growing, however much is said', () => {
    const { space, world } = start();
    const actions = Object.keys(ACTIONS);
    const sizeAfter = (commands) => {
      for (let sent = 0; sent < commands; sent++) {
        space.send(Act({ villager: named(VILLAGERS[sent % 5].name), action: named(actions[sent % 6]) }));
        space.step();
      }
      return [world.asChanges().spawned.length, space.snapshot().length];
    };
    const [[entities, bytes], [laterEntities, laterBytes]] = [sizeAfter(120), sizeAfter(1800)];
    expect(laterEntities).toBe(entities);
    expect(laterBytes).toBeLessThan(bytes * 1.01);
  });
});

describe('bodies', () => {
  const zola = named('Zola');

  test.each(GESTURES)('%s plays its clip once, to the end, and then the villager stands at ease', (name) => {
    const { space, world } = start({ arrange: ({ world }) => world.add(zola, Gesture({ name, since: 0 })) });
    space.advance({ seconds: assets.clipLength(VILLAGER, name) - 0.05 });
    expect(world.get(zola, Animation)).toMatchObject({ clip: name, loop: false });
    space.advance({ seconds: 0.1 });
    expect(world.get(zola, Animation)).toMatchObject({ clip: 'idle', loop: true });
  });

  test('the same gesture twice in a row starts again', () => {
    const { space, world, say } = start();
    say('Zola', 'Greet');
    space.advance({ seconds: 1 });
    say('Greet');
    expect(world.get(zola, Animation)).toMatchObject({ clip: 'wave', startTick: space.tick });
  });

  test('a face eases from one mood to the next', () => {
    const { space, world, say } = start();
    const face = () => world.get(named('Bruno'), Morphs).weights;
    say('Bruno', 'Compliment');
    space.advance({ seconds: 3 });
    expect(face().smile).toBeGreaterThan(0.5);
    say('Insult');
    space.advance({ seconds: 0.15 });
    expect(face().angry).toBeGreaterThan(0.1);
    expect(face().angry).toBeLessThan(0.9);
    space.advance({ seconds: 3 });
    expect(face()).toMatchObject({ angry: 1, smile: 0 });
  });

  test('a villager looks afraid while cowering, and sad afterwards', () => {
    const { space, world, say } = start();
    say('Theo', 'Insult');
    space.advance({ seconds: 1 });
    expect(world.get(named('Theo'), Morphs).weights).toMatchObject({ afraid: 1, sad: 0 });
    space.advance({ seconds: 3 });
    expect(world.get(named('Theo'), Morphs).weights).toMatchObject({ afraid: 0, sad: 1 });
  });

  test('every villager has a name label, and only the one being talked to glows', () => {
    const { world, say } = start();
    const namesOf = (type) => world.query(type).map((villager) => world.get(villager, Label).text);
    expect(namesOf(Label)).toEqual(VILLAGERS.map(({ name }) => name));
    say('Mia', 'Nell');
    expect(namesOf(Highlight)).toEqual(['Nell']);
    say('Goodbye');
    expect(namesOf(Highlight)).toEqual([]);
  });

  test('the player’s legs move only while walking', () => {
    const { space, world, you } = start();
    const clips = new Set();
    space.changes$.subscribe(() => clips.add(world.get(visitor, Animation).clip));
    you.hold(Walk({ x: 1 }), { seconds: 0.2 });
    expect([...clips]).toEqual(['walk', 'idle']);
  });
});

describe('walking', () => {
  const positionIn = (world) => world.get(visitor, Transform).position;

  test('a diagonal is no faster than a straight line', () => {
    const [straight, diagonal] = [{ x: 1 }, { x: 1, z: 1 }].map((keys) => {
      const { world, you } = start();
      const from = positionIn(world);
      you.hold(Walk(keys), { seconds: 0.25 });
      return vec3.distance(from, positionIn(world));
    });
    expect(straight).toBeGreaterThan(0.5);
    expect(diagonal).toBeCloseTo(straight, 4);
  });

  test('the player can reach every side of the square, but never leave it or enter a house', () => {
    const { space, world, you } = start();
    const path = [];
    space.changes$.subscribe(() => path.push(positionIn(world)));
    const tour = [
      [0, 1],
      [-1, 0],
      [0, -1],
      [1, 0],
      [0, -1],
      [1, -1],
      [1, 0],
      [1, 1],
      [1, 0],
      [1, -1],
      [-1, -1],
      [-1, 0],
    ];
    for (const [x, z] of tour) you.hold(Walk({ x, z }), { seconds: 3 });

    const [xs, zs] = [path.map(({ x }) => x), path.map(({ z }) => z)];
    expect(Math.min(...xs)).toBeCloseTo(SQUARE.left);
    expect(Math.max(...xs)).toBeCloseTo(SQUARE.right);
    expect(Math.max(...zs)).toBeCloseTo(SQUARE.front);
    const gapTo = ({ x, z, width, depth }) =>
      Math.min(...path.map((at) => Math.max(Math.abs(at.x - x) - width / 2, Math.abs(at.z - z) - depth / 2)));
    const nearest = Math.min(...HOUSES.map(gapTo));
    expect(nearest).toBeGreaterThan(0.3);
    expect(nearest).toBeLessThan(0.5);
    expect(path.filter(({ x, z }) => Math.hypot(x - FOUNTAIN.x, z - FOUNTAIN.z) < FOUNTAIN.radius)).toEqual(
      [],
    );
  });
});

test('the game replays exactly, under random clicks and while walking', () => {
  expect(() => checkDeterminism(moodyNpcs, { duration: { seconds: 4 } })).not.toThrow();
  const play = (space) => player(space).hold(Walk({ x: 0.3, z: -1 }), { seconds: 2 });
  expect(() => checkDeterminism(moodyNpcs, { play })).not.toThrow();
});
