import { conform, type Names } from '../model/conform.ts';
import { GamespaceError, show } from '../model/error.ts';
import type { Message } from '../model/message.ts';
import { parsePayload, sealPayload } from '../model/payload.ts';
import type { CommandType, InputType } from '../model/types.ts';
import { Violation } from '../model/violation.ts';
import type { Press } from '../rules/context.ts';
import type { Game, ModelType } from '../rules/game.ts';

/** The record of one command or input. Its outcome is filled in by the tick that handles it. */
export interface Receipt extends Message {
  readonly player: string;
  /** Counts up in the order of sending. It is 0 for the command of a timer. */
  readonly sequence: number;
  /** The tick that handles it. */
  readonly tick: number;
  readonly press: Press | undefined;
  readonly status: 'queued' | 'accepted' | 'rejected' | 'failed';
  /** Why it was rejected. */
  readonly reason: string | undefined;
  /** Why it failed. */
  readonly error: GamespaceError | undefined;
}

/** A checked command or input, waiting for its tick. */
export interface Letter {
  readonly type: CommandType | InputType;
  /** The payload, with defaults filled in. */
  readonly value: unknown;
  /** It comes from the host, so no role is checked. */
  readonly isTrusted: boolean;
  readonly receipt: { -readonly [Key in keyof Receipt]: Receipt[Key] };
}

export type Postmark = Pick<Receipt, 'player' | 'sequence' | 'tick' | 'press'> & Pick<Letter, 'isTrusted'>;

/** The type of a message, which must be in the game's model and of one of the given kinds. */
export function typeOf<Kind extends ModelType['kind']>(
  game: Game,
  message: Message,
  ...kinds: Kind[]
): ModelType & { kind: Kind } {
  const id = (message as Partial<Message> | undefined)?.type;
  if (typeof id !== 'string') {
    const isType = typeof message === 'function' && 'kind' in message;
    const hint = isType ? `. Call it: ${(message as () => void).name}(…)` : '';
    throw new GamespaceError(
      'invalid-argument',
      `Expected a ${kinds.join(' or ')}, got ${show(message)}${hint}`,
    );
  }
  const type = game.unfolded.types.get(id);
  if (type === undefined) {
    const fix = kinds.includes('command' as Kind) ? 'Give it a handler in `rules`, or add' : 'Add';
    throw new GamespaceError(
      'unknown-type',
      `"${game.name}" has no ${kinds.join(' or ')} ${show(id)}. ${fix} it to \`model\``,
    );
  }
  if (!kinds.includes(type.kind as Kind)) {
    throw new GamespaceError(
      'invalid-argument',
      `Expected a ${kinds.join(' or ')}, got the ${type.kind} ${type.name}`,
    );
  }
  return type as ModelType & { kind: Kind };
}

export function receiptFor(
  type: string,
  payload: unknown,
  { player, sequence, tick, press }: Postmark,
): Letter['receipt'] {
  return {
    type,
    payload,
    player,
    sequence,
    tick,
    press,
    status: 'queued',
    reason: undefined,
    error: undefined,
  };
}

/** Checks a message against its schema and copies it. */
export function letterFor(game: Game, message: Message, names: Names, postmark: Postmark): Letter {
  const type = typeOf(game, message, 'command', 'input') as CommandType | InputType;
  const { isTrusted } = postmark;
  if (type.kind === 'command') {
    const payload = sealPayload(type, message.payload);
    return {
      type,
      value: parsePayload(type, payload),
      isTrusted,
      receipt: receiptFor(type.id, payload, postmark),
    };
  }
  try {
    const value = conform(type.descriptor, message.payload, names);
    return { type, value, isTrusted, receipt: receiptFor(type.id, value, postmark) };
  } catch (thrown) {
    throw Violation.explain(thrown, 'invalid-payload', type.name);
  }
}
