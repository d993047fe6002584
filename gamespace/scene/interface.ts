import * as z from 'zod';
import { commandRef, type Message } from '../model/message.ts';
import { parsePayload } from '../model/payload.ts';
import { component } from '../model/types.ts';
import { color, vector } from './fields.ts';

/** Makes an entity and its descendants clickable. A click sends the command. */
export const Selectable = component(
  '$Selectable',
  z.object({
    /** What a screen reader or a test calls it. */
    label: z.string().min(1),
    send: commandRef(),
    enabled: z.boolean().default(true),
  }),
);

/** Makes an entity and its descendants glow, to show that it is chosen. */
export const Highlight = component('$Highlight', z.object({ color: color('#ffd54a') }));

/** Text in any script that floats over an entity, at the same size however far away it is. */
export const Label = component(
  '$Label',
  z.object({
    text: z.string(),
    /** From the entity's position to the bottom of the label, in the world's axes. */
    offset: vector(0).prefault({ y: 1 }),
  }),
);

const Text = z.object({
  kind: z.literal('text'),
  text: z.string(),
  style: z.enum(['normal', 'strong', 'quiet']).default('normal'),
});

const Button = z.object({
  kind: z.literal('button'),
  label: z.string().min(1),
  send: commandRef(),
  /** A smaller second line, which is not part of its name. */
  note: z.string().default(''),
  enabled: z.boolean().default(true),
});

const Slider = z.object({
  kind: z.literal('slider'),
  label: z.string().min(1),
  value: z.number(),
  min: z.number().default(0),
  max: z.number().default(1),
  step: z.number().positive().default(0.01),
  minLabel: z.string().default(''),
  maxLabel: z.string().default(''),
  /** Sent when the slider moves, with the new value in the payload's `field`. */
  send: commandRef(),
  field: z.string().default('value'),
  enabled: z.boolean().default(true),
});

const Item = z.discriminatedUnion('kind', [Text, Button, Slider]);

/** A box of text and controls, drawn over the scene. */
export const Panel = component(
  '$Panel',
  z.object({
    title: z.string().default(''),
    anchor: z
      .enum([
        'top-left',
        'top',
        'top-right',
        'left',
        'center',
        'right',
        'bottom-left',
        'bottom',
        'bottom-right',
      ])
      .default('top-left'),
    items: z.array(Item).default([]),
  }),
);

/** One row of a panel. */
export type PanelItem = z.output<typeof Item>;
type ItemOf<Kind> = Extract<PanelItem, { kind: Kind }>;
type Options<Schema extends z.ZodType, Given extends string = never> = Omit<z.input<Schema>, 'kind' | Given>;

/** A paragraph for a panel. */
export function text(content: string, options?: Options<typeof Text, 'text'>): ItemOf<'text'> {
  return item(Text, { kind: 'text', text: content, ...options });
}

/** A button for a panel. */
export function button(
  label: string,
  send: Message,
  options?: Options<typeof Button, 'label' | 'send'>,
): ItemOf<'button'> {
  return item(Button, { kind: 'button', label, send, ...options });
}

/** A slider for a panel. */
export function slider(label: string, options: Options<typeof Slider, 'label'>): ItemOf<'slider'> {
  return item(Slider, { kind: 'slider', label, ...options });
}

function item<Schema extends z.ZodType>(
  schema: Schema,
  fields: z.input<Schema> & { kind: string },
): z.output<Schema> {
  return parsePayload({ name: fields.kind, schema }, fields) as z.output<Schema>;
}

/** The command that moving a slider to `value` sends. */
export function sliderCommand({ send, field }: ItemOf<'slider'>, value: number): Message {
  return { type: send.type, payload: { ...(send.payload as object), [field]: value } };
}
