import { GamespaceError, show } from '../model/error.ts';
import type { Message } from '../model/message.ts';
import { Panel, sliderCommand } from '../scene/interface.ts';
import { isShown, targetsIn, type Target } from '../scene/targets.ts';
import { Player } from '../rules/built-in.ts';
import type { Duration } from '../rules/duration.ts';
import { playerEntity } from '../rules/players.ts';
import type { Receipt } from '../space/inbox.ts';
import type { Space } from '../space/space.ts';
import type { Viewer } from '../world/audience.ts';

/** Plays a space as a person would: only through what is on the screen. Each action runs a tick. */
export interface PlayerDriver {
  /** Clicks the object or button with this label. Where several have it, `nth` picks one, from 0. */
  click(label: string | RegExp, options?: { nth: number }): Receipt;
  /** Moves the slider with this label. */
  slide(label: string | RegExp, value: number): Receipt;
  /** Holds an input for a while, and then lets it return to rest. */
  hold(input: Message, duration: Duration): void;
  /** The labels of all that can be clicked or slid now. */
  targets(): string[];
  /** The titles and paragraphs of the panels that are shown. */
  reads(): string[];
}

/** A driver for the space's own player, or for another who has joined. */
export function player(space: Space, id: string | undefined = space.viewer?.id): PlayerDriver {
  const { world } = space;

  const viewer = (): Viewer | undefined => {
    if (id === space.viewer?.id) return space.viewer;
    const entity = playerEntity(world, id!);
    if (entity === undefined)
      throw new GamespaceError('invalid-argument', `No player ${show(id)} has joined. Send Join first`);
    return world.get(entity, Player);
  };

  const act = (message: Message): Receipt => {
    const receipt = space.send(message, { player: id });
    space.step();
    if (receipt.error) throw receipt.error;
    return receipt;
  };

  const find = <Kind extends Target['kind']>(
    label: string | RegExp,
    kinds: Kind[],
    nth?: number,
  ): Target & { kind: Kind } => {
    if (typeof label !== 'string' && !(label instanceof RegExp)) {
      throw new GamespaceError('invalid-argument', `A target is found by its label, got ${show(label)}`);
    }
    const targets = targetsIn(world, viewer());
    const labelled = targets.filter((target) =>
      typeof label === 'string' ? target.label === label : target.label.search(label) >= 0,
    );
    const shown = labelled.filter((target) => target.shown);
    const usable = shown.filter((target) => target.enabled && kinds.includes(target.kind as Kind));
    const chosen = nth === undefined ? usable.length === 1 && usable[0] : usable.at(nth);
    if (chosen) return chosen as Target & { kind: Kind };

    const other = shown.find((target) => target.enabled);
    const problem =
      usable.length > 0
        ? `matches ${usable.length} ${usable.length === 1 ? 'target' : 'targets'}`
        : other
          ? `is ${other.kind === 'object' ? 'an' : 'a'} ${other.kind}`
          : shown.length > 0
            ? 'is disabled'
            : labelled.length > 0
              ? 'is hidden'
              : 'is not there';
    const onScreen = targets
      .filter((target) => target.shown)
      .map((target) => show(target.label) + (target.enabled ? '' : ' (disabled)'));
    const wanted = typeof label === 'string' ? show(label) : String(label);
    throw new GamespaceError(
      'no-such-target',
      `${wanted} ${problem}. On screen: ${onScreen.join(', ') || 'nothing'}`,
    );
  };

  return {
    click: (label, options) => act(find(label, ['object', 'button'], options?.nth).send),

    slide(label, value) {
      const slider = find(label, ['slider']);
      if (!(value >= slider.min && value <= slider.max)) {
        throw new GamespaceError(
          'invalid-argument',
          `${show(slider.label)} goes from ${slider.min} to ${slider.max}, not to ${value}`,
        );
      }
      return act(sliderCommand(slider, value));
    },

    hold(input, duration) {
      space.send(input, { player: id });
      space.advance(duration);
      act({ type: input.type, payload: {} });
    },

    targets: () =>
      targetsIn(world, viewer()).flatMap(({ label, shown, enabled }) => (shown && enabled ? [label] : [])),

    reads: () =>
      world
        .query(Panel)
        .filter((entity) => isShown(world, entity, viewer()))
        .map((entity) => world.get(entity, Panel))
        .flatMap(({ title, items }) => [
          title,
          ...items.map((item) => (item.kind === 'text' ? item.text : '')),
        ])
        .filter((line) => line !== ''),
  };
}
