import * as z from 'zod';
import { hashText } from '../math/hash.ts';
import { conform } from './conform.ts';
import type { Immutable } from './data.ts';
import { describeSchema } from './describe.ts';
import type { ObjectDescriptor } from './descriptor.ts';
import { GamespaceError, show } from './error.ts';
import { layoutOf, type Layout } from './layout.ts';
import type { Message } from './message.ts';
import { Violation } from './violation.ts';

/** The argument of a type's call, which can be left out when every field has a default. */
type Arguments<Input> =
  Record<never, never> extends Input ? [value?: Immutable<Input>] : [value: Immutable<Input>];

interface Definition<Kind extends string, Value> {
  readonly kind: Kind;
  readonly name: string;
  /** What files and messages call it: its name, after a `$` if it is built in, so no game can clash with one. */
  readonly id: string;
  readonly schema: z.ZodType<Value>;
}

/** Who is sent values of a type. */
export interface Visibility {
  /** The roles of the other players who see it; `[]` keeps it on the host. By default, everyone. */
  readonly visibleTo?: readonly string[];
}

/** Who may send a command or an input. */
export interface Permission {
  /** The roles of the other players who may send it. By default, only the host may. */
  readonly roles?: readonly string[];
}

/** A type whose values are kept in the world: a component, a state or an input. */
export interface StoredType<Value = unknown, Kind extends string = 'component' | 'state' | 'input'>
  extends Definition<Kind, Value>, Visibility {
  readonly descriptor: ObjectDescriptor;
  /** @internal */
  readonly layout: Layout;
  /** @internal A hash of the id, by which a world finds the type's table quickly. */
  readonly key: number;
}

/** Any component type, when only its values matter. */
export type Component<Value = unknown> = StoredType<Value, 'component'>;

/** A component type with a value, ready for `spawn` or `add`. */
export interface ComponentValue {
  readonly component: Component;
  readonly value: unknown;
}

/** Data that entities can have. Call it to make a value. */
export interface ComponentType<Value, Input = Value> extends Component<Value> {
  (...value: Arguments<Input>): ComponentValue;
}

/** Data of which the world has exactly one. */
export type StateType<Value = unknown, Input = unknown> = StoredType<Value, 'state'> & {
  readonly schema: z.ZodType<Value, Input>;
};

/** A value that each player holds, such as a stick's position. Call it to make a message. */
export interface InputType<Value = unknown, Input = never> extends StoredType<Value, 'input'>, Permission {
  (...value: Arguments<Input>): Message;
  /** The value of a player who has sent none. */
  readonly resting: Immutable<Value>;
}

export interface CommandOptions extends Permission {
  /** Handle it even while the game is paused. */
  readonly whilePaused?: boolean;
}

/** A request to change the world. Call it to make a message. */
export interface CommandType<Payload = unknown, Input = never>
  extends Definition<'command', Payload>, CommandOptions {
  (...payload: Arguments<Input>): Message;
}

/** Something that happened. Call it to make a message. */
export interface EventType<Payload = unknown, Input = never>
  extends Definition<'event', Payload>, Visibility {
  (...payload: Arguments<Input>): Message;
}

/** The value that a type holds or carries, as in `ValueOf<typeof Mood>`. */
export type ValueOf<Type extends { schema: z.ZodType }> = z.output<Type['schema']>;

type Empty = z.ZodObject<Record<never, never>>;

function definition<Kind extends string>(
  kind: Kind,
  id: string,
  schema: z.ZodType = z.object({}),
): Definition<Kind, unknown> {
  if (typeof id !== 'string' || !/^\$?[\p{L}\p{N}][^\p{C}]{0,99}$/u.test(id) || id in Object.prototype) {
    throw new GamespaceError('invalid-definition', `${show(id)} cannot be the name of a ${kind}`);
  }
  const name = id.replace(/^\$/, '');
  if ((schema as Partial<z.ZodType> | null)?._zod?.def.type !== 'object') {
    throw new GamespaceError('unsupported-schema', `The schema of ${name} must be a z.object from zod 4`);
  }
  return { kind, name, id, schema };
}

function stored<Kind extends string>(
  kind: Kind,
  name: string,
  schema?: z.ZodType,
  options: Visibility = {},
): StoredType<unknown, Kind> {
  const base = definition(kind, name, schema);
  const descriptor = describeSchema(base.name, base.schema);
  return {
    ...base,
    descriptor,
    layout: layoutOf(descriptor),
    key: hashText(base.id),
    visibleTo: options.visibleTo,
  };
}

/** The computed key names the function; redefining `name` would make every property of it slow. */
function callable<Type>({ name, ...properties }: Definition<string, unknown>): Type {
  const { id } = properties;
  const type: unknown =
    properties.kind === 'component'
      ? { [name]: (value: unknown = {}) => ({ component: type, value }) }[name]
      : { [name]: (payload: unknown = {}) => ({ type: id, payload }) }[name];
  return Object.assign(type as object, properties) as Type;
}

/** Defines data that entities can have. With no schema it is a tag. */
export function component<Schema extends z.ZodObject = Empty>(
  name: string,
  schema?: Schema,
  options?: Visibility,
): ComponentType<z.output<Schema>, z.input<Schema>> {
  return callable(stored('component', name, schema, options));
}

/** Defines data of which the world has exactly one. It starts with its defaults. */
export function state<Schema extends z.ZodObject>(
  name: string,
  schema: Schema,
  options?: Visibility,
): StateType<z.output<Schema>, z.input<Schema>> {
  return stored('state', name, schema, options) as StateType<z.output<Schema>, z.input<Schema>>;
}

/** Defines a value that each player holds until they send another. Every field needs a default. */
export function input<Schema extends z.ZodObject>(
  name: string,
  schema: Schema,
  options: Permission & Visibility = {},
): InputType<z.output<Schema>, z.input<Schema>> {
  const type = stored('input', name, schema, options);
  try {
    const extras = { roles: options.roles, resting: conform(type.descriptor, {}) };
    return callable({ ...type, ...extras });
  } catch (thrown) {
    throw Violation.explain(thrown, 'invalid-definition', `Every field of an input needs a default: ${name}`);
  }
}

/** Defines a request to change the world. Its schema may use all of zod. */
export function command<Schema extends z.ZodObject = Empty>(
  name: string,
  schema?: Schema,
  options: CommandOptions = {},
): CommandType<z.output<Schema>, z.input<Schema>> {
  const extras = { roles: options.roles, whilePaused: options.whilePaused };
  return callable({ ...definition('command', name, schema), ...extras });
}

/** Defines something that rules announce to the outside. Its schema may use all of zod. */
export function event<Schema extends z.ZodObject = Empty>(
  name: string,
  schema?: Schema,
  options: Visibility = {},
): EventType<z.output<Schema>, z.input<Schema>> {
  const extras = { visibleTo: options.visibleTo };
  return callable({ ...definition('event', name, schema), ...extras });
}
