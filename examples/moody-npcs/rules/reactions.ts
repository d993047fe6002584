import type { Entity, ReadonlyWorld, ValueOf } from 'gamespace';
import { hypot } from 'gamespace/math';
import { IMPRESSIONS, Reaction, type GestureName, type Impression, type Temperament } from '../model.ts';

type Traits = ValueOf<typeof Temperament>;

const CHARACTERS = {
  warm: { courage: 1, punishment: -1 },
  gentle: { courage: -1, punishment: -1 },
  fiery: { courage: 1, punishment: 1 },
  sulky: { courage: -1, punishment: 1 },
};

type Character = keyof typeof CHARACTERS;

const REACTIONS: Record<Impression, Record<Character, [GestureName, string]>> = {
  touched: {
    warm: ['cheer', 'Hooray! You have made my day!'],
    gentle: ['bow', 'Oh! That is so kind. Thank you.'],
    fiery: ['cheer', 'Ha! I like you. You can count on me!'],
    sulky: ['bow', 'Do you mean it? I will remember that.'],
  },
  pleased: {
    warm: ['wave', 'Hello, hello! Come and join us!'],
    gentle: ['wave', 'Oh, hello. I am glad you came by.'],
    fiery: ['wave', 'Good day! I like good manners.'],
    sulky: ['nod', 'Um, hello. That was polite of you.'],
  },
  chatty: {
    warm: ['cheer', 'If it does, I will jump in the puddles!'],
    gentle: ['nod', 'You can share my umbrella, if you like.'],
    fiery: ['shrug', 'Let it try! Rain never stops me.'],
    sulky: ['shrug', 'I hope not. I do not like thunder.'],
  },
  bored: {
    warm: ['shrug', 'You said that already! What else is new?'],
    gentle: ['nod', 'Yes, I heard you. Thank you, though.'],
    fiery: ['shake-head', 'Again? Please say something new.'],
    sulky: ['shrug', 'You keep saying that. Is it a trick?'],
  },
  wary: {
    warm: ['nod', 'That is better. Shall we start again?'],
    gentle: ['shrug', 'I still feel a bit sad, but thank you.'],
    fiery: ['shake-head', 'Hmph. I have not forgotten what you said.'],
    sulky: ['turn-away', 'I am not ready to talk to you yet.'],
  },
  soothed: {
    warm: ['cheer', 'Thank you for saying sorry. I forgive you!'],
    gentle: ['bow', 'That is all right. I feel better now.'],
    fiery: ['nod', 'Sorry is a start. Now show me that you mean it.'],
    sulky: ['shrug', 'Thank you. I need a little more time.'],
  },
  puzzled: {
    warm: ['shrug', 'Sorry for what? All is well!'],
    gentle: ['shrug', 'Oh, there is no need to be sorry.'],
    fiery: ['shake-head', 'Save your sorry for when you need it.'],
    sulky: ['shrug', 'Why? Did something happen?'],
  },
  'let-down': {
    warm: ['shrug', 'That is not like you. Are you all right?'],
    gentle: ['cower', 'Oh. I thought we were friends.'],
    fiery: ['stomp', 'Friends do not talk like that!'],
    sulky: ['turn-away', 'And I had just begun to trust you.'],
  },
  stung: {
    warm: ['shrug', 'That was not kind, but I will let it go.'],
    gentle: ['cower', 'Oh. Please do not say that.'],
    fiery: ['shake-head', 'Hey! Take that back, please.'],
    sulky: ['turn-away', 'I heard that, and I will not forget it.'],
  },
  hurt: {
    warm: ['shake-head', 'Please stop. Words like that hurt.'],
    gentle: ['cower', 'That makes me feel very sad.'],
    fiery: ['stomp', 'That is enough! You may not play with me today.'],
    sulky: ['turn-away', 'I am going to tell a grown-up.'],
  },
};

export const reactions = IMPRESSIONS.flatMap((impression) =>
  Object.entries(REACTIONS[impression]).map(([character, [gesture, line]]) =>
    Reaction({ impression, suits: CHARACTERS[character as Character], gesture, line }),
  ),
);

/** Of the reactions to an impression, the one nearest to a temperament. */
export function chooseReaction(world: ReadonlyWorld, impression: Impression, traits: Traits): Entity {
  const misfit = (reaction: Entity): number => {
    const { suits } = world.get(reaction, Reaction);
    return hypot(suits.courage - traits.courage, suits.punishment - traits.punishment);
  };
  return world
    .query(Reaction)
    .filter((reaction) => world.get(reaction, Reaction).impression === impression)
    .reduce((best, next) => (misfit(next) < misfit(best) ? next : best));
}
