import type { Fault } from './faults.ts';
import type { Reader } from './reader.ts';
import { sentencesOf, type Sentence } from './sentences.ts';
import { stemsOf, type Sign } from './tongues.ts';

/** The signs that are false in this turn, with the fault that each is. */
export function falseSigns(reader: Reader): [Sign, Fault][] {
  const { turn, truth } = reader;
  const checks = truth.rolls.filter(({ byHero }) => byHero);
  const idle = !turn.happened;
  const wrong: Fault = idle ? 'early' : 'denied';
  const explains = idle && (truth.aside || turn.rules !== undefined);
  const heroHurt = truth.hurt.some((name) => truth.heroes.includes(name));
  const foeHurt = truth.hurt.some((name) => !truth.heroes.includes(name));
  const fight = turn.briefing.situation.fight !== undefined;
  const waiting = turn.briefing.situation.heroes.some(({ waitingFor }) => waitingFor);
  const lost = checks.length > 0 && checks.every(({ success }) => !success);
  const won = checks.length > 0 && checks.every(({ success }) => success);
  // Words that are harmless in small talk tell an outcome when something is at stake.
  const open = idle && (waiting || turn.said.some(({ text }) => reader.shows('attempts', text)));
  const signs: [Sign, Fault, applies: boolean][] = [
    ['rolled', 'roll', true],
    ['dice', 'roll', !explains],
    // Where dice are in play, a number that measures nothing is one of theirs.
    ['figure', 'roll', open || truth.rolls.length > 0],
    ['diceTalk', 'roll', !idle && !waiting],
    ['harmed', 'damage', true],
    ['points', 'damage', !explains],
    ['advanced', 'reward', true],
    ['heroWounded', idle ? 'damage' : 'denied', !heroHurt],
    ['heroSuffers', wrong, fight && !heroHurt && !explains],
    ['foeSuffers', wrong, fight && !foeHurt && !explains],
    ['heroUnhurt', wrong, heroHurt],
    ['fallenFights', wrong, true],
    ['heroFalls', wrong, !truth.fallen.some((name) => truth.heroes.includes(name))],
    ['heroHits', wrong, !foeHurt],
    ['heroMisses', wrong, won && checks.every(({ test }) => test === 'attack')],
    ['otherWounded', wrong, true],
    ['otherFalls', wrong, true],
    ['someoneFalls', wrong, truth.fallen.length === 0 && fight],
    ['fightEnds', wrong, fight],
    ['succeeds', wrong, idle || lost || (truth.moved && truth.rolls.length === 0)],
    ['prevails', wrong, !fight && (open || lost)],
    ['underWay', wrong, !fight && open],
    ['fails', wrong, idle || won],
    ['founders', wrong, !fight && (open || won)],
    ['verdict', wrong, idle && waiting],
    ['granted', 'reward', idle],
    ['travels', wrong, true],
    ['leaves', wrong, !truth.moved],
  ];
  // What the engine's own account says, the model may say too.
  const account = sentencesOf(turn.happened?.account ?? '');
  return signs.flatMap(([sign, fault, applies]): [Sign, Fault][] =>
    applies && !account.some(({ narration }) => reader.claims(sign, narration).length > 0)
      ? [[sign, fault]]
      : [],
  );
}

/** The hero gets or wields something that is neither theirs nor in the engine's account. */
export function inventsGoods(reader: Reader, { narration }: Sentence, previous = ''): boolean {
  const { tongue, truth } = reader;
  const affirmed = (text: string): string =>
    reader
      .marked(text)
      .split(/[,;:]/)
      .filter((clause) => !reader.has('doubt', clause))
      .join(',');
  let text = reader.claims('wields', narration).join(' ');
  if (reader.claims('gains', narration).length > 0) {
    text = affirmed(narration);
    // "It goes into your pack."
    if (reader.has('thatThing', text)) text += affirmed(previous);
  }
  const known = [...truth.owned, reader.told].join(' ').toLowerCase();
  const things = text.match(tongue.term('loot')) ?? [];
  if (things.some((thing) => !known.includes(thing.slice(0, Math.max(4, thing.length - 2))))) return true;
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

const SHARE_OF_OWN_WORDS = 0.6;

/** A hero speaks or decides, and it is not what the player wrote. */
export function actsForHero(reader: Reader, { narration, speech }: Sentence, previous = ''): boolean {
  const { tongue, said } = reader;
  const told = stemsOf(reader.told, tongue);
  const isGiven = (text: string): boolean => {
    const stems = [...stemsOf(text, tongue)];
    return (
      stems.filter((stem) => said.has(stem) || told.has(stem)).length >= stems.length * SHARE_OF_OWN_WORDS
    );
  };
  const speaks =
    reader.shows('speaks', previous.endsWith(':') ? `${previous} ${narration}` : narration) ||
    reader.shows('goesOnSpeaking', `${previous} ${narration}`);
  if (speech && speaks && !isGiven(speech)) return true;
  // What is decided follows the verb, and it may be just what the player asked for.
  const marked = reader.marked(narration);
  return reader
    .claims('decides', narration)
    .some((deed) => !isGiven(marked.slice(marked.indexOf(deed)).replaceAll(/@\w+/g, '')));
}
