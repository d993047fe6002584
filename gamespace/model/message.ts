import * as z from 'zod';
import { hasFields } from './data.ts';

/** A command, input or event as plain data: what calling its type returns. */
export interface Message {
  readonly type: string;
  readonly payload: unknown;
}

export function isMessage(value: unknown): value is Message {
  return hasFields(value) && typeof value.type === 'string' && hasFields(value.payload);
}

/** The schema of a field that holds a command to be sent later, such as `Selectable.send`. */
export function commandRef(): z.ZodType<Message, Message> {
  return z.custom(isMessage, 'Invalid input: expected a command');
}
