import { textOf } from '../src/model-server/request.ts';

const wordFor = (number) => [...String(number)].map((digit) => `${'bdfghklmnp'[digit]}a`).join('');
let count = 100;

export const askedOf = (request) => textOf(request.messages.at(-1));

export const fieldsIn = (request) =>
  [...(askedOf(request).split('Write these fields:')[1] ?? '').matchAll(/^- ([\w.-]+): (.*)$/gm)].map(
    ([, key, ask]) => ({ key, ask }),
  );

/** Fills every field that a commission asks for with made-up words, and heeds what it must contain. */
export function scribble(request, overrides = {}) {
  const textFor = (key, ask) => {
    const [, most] = /\(at most (\d+) words\)/.exec(ask) ?? [];
    if (!most) return /\((\w+), /.exec(ask)[1];
    const word = `Zo${wordFor(count++)}`;
    const [, needed = ''] = /must contain “(.+?)”/.exec(ask) ?? /player's words: (\w+)/.exec(ask) ?? [];
    const numbers = /version of: (.*) \(at most/.exec(ask)?.[1].match(/\d+/g) ?? [];
    if (key === 'search') return `${/“(.+?)”/.exec(ask)[1]} ${word}`;
    return most <= 8 ? word : `There is a ${word} with the ${[needed, ...numbers].join(' ')} rain.`;
  };
  const fields = fieldsIn(request).map(({ key, ask }) => [key, overrides[key] ?? textFor(key, ask)]);
  return [JSON.stringify(Object.fromEntries(fields))];
}
