import * as z from 'zod';
import { component, derive, entityRef, named, plugin, system, type ReadonlyWorld } from 'gamespace';
import { button, Panel, slider, text } from 'gamespace/scene';
import {
  Act,
  Action,
  Conversation,
  Feelings,
  Interaction,
  Mood,
  Reaction,
  SayGoodbye,
  SetTemperament,
  TalkTo,
  Temperament,
  Villager,
} from '../model.ts';
import { ACTIONS } from '../rules/actions.ts';
import { FRIENDSHIP, GRUDGE } from '../rules/feelings.ts';
import { VILLAGERS } from '../village.ts';

// These hold the few facts that each panel shows, so that it is rebuilt only when one of them changes.
const words = z.string().default('');
const Speech = component('Speech', z.object({ heading: words, aside: words, line: words }));
const Choices = component(
  'Choices',
  z.object({
    villager: entityRef().optional(),
    courage: z.number().default(0),
    punishment: z.number().default(0),
  }),
);

const speech = named('speech');
const choices = named('choices');

const WELCOME = {
  heading: 'Welcome to the village!',
  aside: 'Walk with the arrow keys, or with W, A, S and D.',
  line: 'Click a villager to talk.',
};

function speechIn(world: ReadonlyWorld): typeof WELCOME {
  const { villager, latest } = world.get(Conversation);
  if (villager === undefined) return WELCOME;

  const { name, job } = world.get(villager, Villager);
  const { trust } = world.get(villager, Feelings);
  const bond = trust >= FRIENDSHIP ? ' and is your friend' : trust <= GRUDGE ? ' and does not trust you' : '';
  const heading = `${name} feels ${world.get(villager, Mood).name}${bond}`;
  if (latest === undefined)
    return { heading, aside: `${name} is the village ${job}.`, line: 'What will you say?' };

  const { action, reaction } = world.get(latest, Interaction);
  return {
    heading,
    aside: `You: “${world.get(action, Action).line}”`,
    line: `${name}: “${world.get(reaction, Reaction).line}”`,
  };
}

const followConversation = system('follow-conversation', ({ world }) => {
  const { villager } = world.get(Conversation);
  world.set(speech, Speech, speechIn(world));
  world.set(choices, Choices, { villager, ...(villager && world.get(villager, Temperament)) });
});

const showSpeech = derive(Speech, Panel, ({ heading, aside, line }) => ({
  title: heading,
  items: [text(aside, { style: 'quiet' }), text(line, { style: 'strong' })],
}));

/** For someone who cannot point at a villager. */
const villagerButtons = VILLAGERS.map(({ name, job }) =>
  button(`Talk to ${name}`, TalkTo({ villager: named(name) }), { note: `the ${job}` }),
);

const TRAITS = [
  { trait: 'courage', label: 'Courage', minLabel: 'timid', maxLabel: 'brave' },
  { trait: 'punishment', label: 'Strictness', minLabel: 'forgives', maxLabel: 'punishes' },
] as const;

const showChoices = derive(Choices, Panel, ({ villager, ...temperament }) => {
  if (villager === undefined) return { items: villagerButtons };
  const actions = Object.entries(ACTIONS).map(([action, { label, rating }]) =>
    button(label, Act({ villager, action: named(action) }), { note: rating }),
  );
  const sliders = TRAITS.map(({ trait, label, ...ends }) =>
    slider(label, {
      ...ends,
      min: -1,
      step: 0.1,
      value: temperament[trait],
      send: SetTemperament({ villager, trait }),
    }),
  );
  return { items: [...actions, button('Goodbye', SayGoodbye()), ...sliders] };
});

export const panels = plugin({
  name: 'panels',
  model: [Speech, Choices],
  setup({ world }) {
    world.spawn(speech, Speech(WELCOME), Panel({ anchor: 'top' }));
    world.spawn(choices, Choices(), Panel({ anchor: 'bottom' }));
  },
  rules: [followConversation, showSpeech, showChoices],
});
