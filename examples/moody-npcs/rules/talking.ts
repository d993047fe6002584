import { on, plugin, system, type Entity, type World } from 'gamespace';
import { assets, VILLAGER } from '../../assets.ts';
import {
  Act,
  Action,
  Conversation,
  Gesture,
  Interaction,
  Memory,
  Reacted,
  Reaction,
  SayGoodbye,
  SetTemperament,
  TalkTo,
  Temperament,
  Villager,
} from '../model.ts';
import { actions } from './actions.ts';
import { feel, feelings, impressionOf } from './feelings.ts';
import { chooseReaction, reactions } from './reactions.ts';

/** How many interactions a villager recalls one by one. Older ones live on only as trust. */
const MEMORY_SPAN = 6;

const talkTo = on(TalkTo, ({ world, reject }, { villager }) => {
  if (!world.has(villager, Villager)) return reject('not-a-villager');
  if (world.get(Conversation).villager !== villager) world.set(Conversation, { villager, latest: undefined });
});

const sayGoodbye = on(SayGoodbye, ({ world, reject }) => {
  if (world.get(Conversation).villager === undefined) return reject('not-talking');
  world.set(Conversation, { villager: undefined, latest: undefined });
});

const act = on(Act, ({ world, time, emit, reject }, { villager, action }) => {
  if (!world.has(villager, Villager)) return reject('not-a-villager');
  if (!world.has(action, Action)) return reject('not-an-action');

  const impression = impressionOf(world, villager, action);
  const reaction = chooseReaction(world, impression, world.get(villager, Temperament));
  const interaction = world.spawn(Interaction({ villager, action, reaction }));
  feel(world, villager, impression);
  remember(world, villager, interaction);
  world.set(villager, Gesture, { name: world.get(reaction, Reaction).gesture, since: time });
  world.set(Conversation, { villager, latest: interaction });
  emit(Reacted({ villager, action, reaction }));
});

function remember(world: World, villager: Entity, interaction: Entity): void {
  const interactions = [...world.get(villager, Memory).interactions, interaction];
  world.despawn(interactions.slice(0, -MEMORY_SPAN));
  world.set(villager, Memory, { interactions: interactions.slice(-MEMORY_SPAN) });
}

const setTemperament = on(SetTemperament, ({ world, reject }, { villager, trait, value }) => {
  if (!world.has(villager, Villager)) return reject('not-a-villager');
  world.edit(villager, Temperament)[trait] = value;
});

const endGestures = system('end-gestures', ({ world, time }) => {
  for (const villager of world.query(Gesture)) {
    const { name, since } = world.get(villager, Gesture);
    if (time - since >= assets.clipLength(VILLAGER, name)) world.remove(villager, Gesture);
  }
});

export const talking = plugin({
  name: 'talking',
  model: [Villager, Memory, Gesture, Action, Reaction, Interaction, Conversation, Reacted],
  setup({ world }) {
    for (const idea of [...actions, ...reactions]) world.spawn(idea);
  },
  rules: [talkTo, sayGoodbye, act, setTemperament, endGestures, feelings],
});
