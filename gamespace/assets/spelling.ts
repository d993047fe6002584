import { clamp } from '../math/scalar.ts';
import { pow } from '../math/powers.ts';
import { messageOf } from '../model/error.ts';
import { Violation } from '../model/violation.ts';

// The ways in which people spell values in a property editor. What is not recognised is returned as it is.

const FLAGS = new Map<unknown, boolean>([
  ...[true, 1, '1', '1.0', 'true', 'yes', 'on'].map((spelling) => [spelling, true] as const),
  ...[false, 0, '0', '0.0', 'false', 'no', 'off'].map((spelling) => [spelling, false] as const),
]);

export function asBoolean(value: unknown): unknown {
  return FLAGS.get(typeof value === 'string' ? value.trim().toLowerCase() : value) ?? value;
}

export function asNumber(value: unknown): unknown {
  const isDecimal = typeof value === 'string' && /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(value.trim());
  return isDecimal ? Number(value) : value;
}

export function isBlank(value: unknown): boolean {
  return value === null || (typeof value === 'string' && value.trim() === '');
}

/** Parses text that is meant as a JSON object or list. */
export function asStructure(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch (thrown) {
    throw new Violation(`is not valid JSON, which has names and text in double quotes: ${messageOf(thrown)}`);
  }
}

/** A list, from JSON text or from items with commas between them. */
export function asList(value: unknown): unknown {
  const parsed = asStructure(value);
  if (typeof parsed !== 'string') return parsed;
  const items = parsed.trim().replace(/^\((.*)\)$/s, '$1');
  return items === '' ? [] : items.split(',').map((item) => item.trim());
}

/** Linear red, green and blue as `#rrggbb`. */
function toHex(linear: readonly number[]): string {
  const digits = linear.slice(0, 3).map((light) => {
    const level = light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055;
    return Math.round(clamp(level, 0, 1) * 255)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${digits.join('')}`;
}

/** A colour from hex digits, or from the linear channels that Blender's colour picker stores. */
export function asColor(value: unknown): string {
  const hex = typeof value === 'string' && /^(?:#?([\da-f]{6})(?:ff)?|#([\da-f]{3}))$/i.exec(value.trim());
  if (hex) return `#${hex[1] ?? hex[2]}`;
  const list = asList(value);
  const channels = Array.isArray(list) ? list.map(asNumber) : [];
  const isChannel = (channel: unknown): channel is number =>
    typeof channel === 'number' && channel >= 0 && channel <= 1;
  if ([3, 4].includes(channels.length) && channels.every(isChannel)) return toHex(channels);
  throw Violation.expected('a colour: "#rrggbb", or three numbers from 0 to 1', value);
}
