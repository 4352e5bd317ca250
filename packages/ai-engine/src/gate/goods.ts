import type { Reader } from './reader.ts';
import type { Sentence } from './sentences.ts';

/** Names a thing of value that is neither the heroes' nor in the engine's account. */
export function unknownLoot({ tongue, truth, told }: Reader, text: string): boolean {
  const known = [...truth.owned, told].join(' ').toLowerCase();
  // A potion may be called by its bottle.
  const named = known.search(tongue.term('potion')) < 0 ? text : text.replaceAll(tongue.term('vessel'), '');
  const things = named.toLowerCase().match(tongue.term('loot')) ?? [];
  return things.some((thing) => !known.includes(thing.slice(0, Math.max(4, thing.length - 2))));
}

/** The hero gets or wields something that is neither theirs nor in the engine's account. */
export function inventsGoods(reader: Reader, { narration }: Sentence, previous = ''): boolean {
  const { tongue, truth } = reader;
  const affirmed = (text: string): string =>
    reader
      .marked(text)
      .split(/[,;:]/)
      .flatMap((clause) => (reader.has('supposal', clause) ? [] : clause.split(tongue.term('joins'))))
      .filter((clause) => !reader.has('doubt', clause))
      .join(',');
  let text = reader.claims('wields', narration).join(' ');
  const gain = reader.claims('gains', narration).at(-1);
  if (gain) {
    const marked = reader.marked(narration);
    const end = marked.lastIndexOf(gain) + gain.length;
    const rest = marked.slice(end);
    if (reader.has('intangible', rest)) return false;
    // "And a dagger" is more of the gift. "And points at a dagger" is not.
    text = affirmed(marked.slice(0, end) + (rest.split(tongue.term('nextDeed'))[0] ?? ''));
    // "It goes into your pack."
    if (reader.has('thatThing', text)) text += affirmed(previous);
  }
  // After a check that was won, a treasure that is merely there will be taken for its prize.
  if (truth.rolls.some(({ byHero, test, success }) => byHero && success && test === 'check'))
    text += ` ${reader.claims('treasure', narration).join(' ')}`;
  if (unknownLoot(reader, text)) return true;
  const sums = text.replaceAll(tongue.term('price'), '').match(tongue.term('sum')) ?? [];
  return sums.some(
    (sum) =>
      truth.goldMoved === 0 ||
      amountIn(sum, tongue.numbers) > Math.max(truth.goldMoved, ...amountsTold(reader)),
  );
}

/** Near enough for a comparison: the largest number that is a part of it. */
function amountIn(sum: string, numbers: Record<string, number>): number {
  const spelled = Object.entries(numbers).flatMap(([word, value]) => (sum.includes(word) ? value : []));
  return Math.max(Number(sum.replaceAll(/\D/g, '')), ...spelled);
}

const amountsTold = ({ told, tongue }: Reader): number[] =>
  (told.toLowerCase().match(tongue.term('sum')) ?? []).map((sum) => amountIn(sum, tongue.numbers));
