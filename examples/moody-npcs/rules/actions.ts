import { named } from 'gamespace';
import { Action, RATINGS, type Rating } from '../model.ts';

/** All that the player can do to a villager, best first. Each is an entity named by its key. */
export const ACTIONS = {
  compliment: { label: 'Compliment', rating: 'very good', line: 'You make this village a nicer place.' },
  greet: { label: 'Greet', rating: 'good', line: 'Hello! It is good to see you.' },
  apologise: { label: 'Say sorry', rating: 'good', line: 'I am sorry.', isApology: true },
  chat: { label: 'Chat', rating: 'neutral', line: 'I wonder if it will rain today.' },
  tease: { label: 'Tease', rating: 'bad', line: 'You are as slow as a snail!' },
  insult: { label: 'Insult', rating: 'very bad', line: 'You are no fun at all.' },
} as const;

export const actions = Object.entries(ACTIONS).map(([name, action]) => [named(name), Action(action)]);

/** A rating as a number, from −1 for very bad to 1 for very good. */
export function kindnessOf(rating: Rating): number {
  return RATINGS.indexOf(rating) / 2 - 1;
}
