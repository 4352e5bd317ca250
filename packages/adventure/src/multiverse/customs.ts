import { completed, contentOf, idsOf, ITEM, LEVEL_EXPERIENCE, levelAt, nameOf, packsOf } from '@ai-dm/rules';
import {
  COPY_LIMITS,
  heroLimitsAt,
  RARITIES,
  refuse,
  type Customs,
  type HeroLimits,
  type Language,
  type Leaving,
  type Rarity,
  type Refusal,
} from '@ai-dm/shared';
import { newcomerLevel } from '../party/level.ts';
import { adventureOf, type GameState } from '../story/state.ts';
import { LEARNED, type Traveller } from './traveller.ts';

/** The level that the limits follow. It rises with the party, so that a copy may be as strong as a ready hero. */
export const limitsLevelOf = (state: GameState): number =>
  Math.max(adventureOf(state).level, newcomerLevel(state) - 1);

export const heroLimitsOf = (state: GameState): HeroLimits =>
  heroLimitsAt(limitsLevelOf(state), state.table.settings.heroLimits);

/** Magic items of one kind. A book that was read counts as the book. */
interface Lot {
  id: string;
  itemId: string;
  rarity: Rarity;
  count: number;
  /** So many take one place: ten arrows are one item. */
  bundle: number;
}

/** What is in use comes first, and then the dearest. */
function lotsOf({ items, studied, worn, attuned }: Traveller): Lot[] {
  const read = [...Map.groupBy(studied, String)].map(
    ([id, same]) => [id + LEARNED, id, same.length] as const,
  );
  const inUse = ({ id, itemId }: Lot): number =>
    Number(id !== itemId || worn.includes(id) || attuned.includes(id));
  const price = ({ itemId }: Lot): number => ITEM.of(itemId).price;
  return [...Object.entries(items).map(([id, count]) => [id, id, count] as const), ...read]
    .flatMap(([id, itemId, count]) => {
      const { rarity, bundle = 1 } = ITEM.of(itemId);
      return rarity && rarity !== 'varies' ? [{ id, itemId, rarity, count, bundle }] : [];
    })
    .sort((a, b) => inUse(b) - inUse(a) || price(b) - price(a));
}

const placesFor = ({ count, bundle }: Lot): number => Math.ceil(count / bundle);

/** How many of each lot pass. From the rarest down, each rarity hands its free places on. */
function passingOf(lots: Lot[], limits: HeroLimits): Map<string, number> {
  const passing = new Map<string, number>();
  let free = 0;
  for (const rarity of RARITIES.toReversed()) {
    free += limits[rarity];
    for (const lot of lots.filter((each) => each.rarity === rarity)) {
      const taken = Math.min(free, placesFor(lot));
      free -= taken;
      passing.set(lot.id, Math.min(lot.count, taken * lot.bundle));
    }
  }
  return passing;
}

/** What passes a table's limits, and what does not. A level that is earned counts, taken or not. */
export function customsOf(
  traveller: Traveller,
  limits: HeroLimits,
  leave: string[],
  language: Language,
): Omit<Customs, 'memories' | 'barredPacks'> {
  const { character, experience, coins, keepsakes } = traveller;
  const lots = lotsOf(traveller);
  const wanted = lots.filter(({ id }) => !leave.includes(id));
  const passing = passingOf(wanted, limits);
  const level = Math.max(character.classes.length, levelAt(experience));
  const brings = { ...limits, level, coins: Math.min(coins, COPY_LIMITS.coins) };
  for (const rarity of RARITIES) {
    const places = wanted.reduce((sum, lot) => sum + (lot.rarity === rarity ? placesFor(lot) : 0), 0);
    brings[rarity] = Math.min(places, COPY_LIMITS.magicItems);
  }
  const isShort = (rarity: Rarity): boolean =>
    wanted.some((lot) => lot.rarity === rarity && passing.get(lot.id) !== lot.count);
  return {
    limits,
    brings,
    broken: [
      ...(level > limits.level ? (['level'] as const) : []),
      ...RARITIES.filter(isShort).reverse(),
      ...(coins > limits.coins ? (['coins'] as const) : []),
    ],
    magicItems: lots.map(({ id, itemId, rarity, count }) => ({
      id,
      name: nameOf(itemId, language),
      rarity,
      count,
      passing: passing.get(id) ?? 0,
    })),
    keepsakes: {
      names: keepsakes.slice(0, COPY_LIMITS.keepsakes).map(({ name }) => name),
      of: keepsakes.length,
    },
  };
}

function breach(key: keyof HeroLimits, { limits, brings }: Pick<Customs, 'limits' | 'brings'>): string {
  const [most, has] = [limits[key], brings[key]];
  if (key === 'level') return `level ${has}, where the limit is ${most}`;
  if (key === 'coins') return `${has / 100} gp, where the limit is ${most / 100} gp`;
  return `${has} ${key.replace('-', ' ')} magic ${has === 1 ? 'item' : 'items'}, where the limit is ${most}`;
}

/** The hero as it was at a lower level, with as many of its picks as that level allows. */
function younger(
  { character, packs }: Traveller,
  level: number,
): Pick<Traveller, 'character' | 'experience'> {
  const wants = Object.values(character.picks).flat();
  return {
    character: completed(
      { ...character, classes: character.classes.slice(0, level) },
      wants,
      contentOf(packsOf(idsOf(character), packs)),
    ),
    experience: LEVEL_EXPERIENCE[level - 1] ?? 0,
  };
}

/** The hero within the limits, or a refusal that names each one that it breaks. */
export function admitted(
  traveller: Traveller,
  limits: HeroLimits,
  { leave, leaveExcess }: Leaving,
): Traveller | Refusal {
  const customs = customsOf(traveller, limits, leave, 'en');
  const { broken, magicItems } = customs;
  const stray = leave.find((id) => !magicItems.some((item) => item.id === id));
  if (stray !== undefined)
    return refuse('invalid-input', `leave: ${traveller.name} has no magic item ${JSON.stringify(stray)}.`);
  if (broken[0] && !leaveExcess) {
    const breaches = broken.map((key) => breach(key, customs)).join('; ');
    return refuse(
      'not-legal',
      `${traveller.name} is over this table's limits: ${breaches}.`,
      limits[broken[0]],
    );
  }
  const passing = new Map(magicItems.map((item) => [item.id, item.passing]));
  const items = Object.entries(traveller.items).map(([id, count]) => [id, passing.get(id) ?? count] as const);
  return {
    ...traveller,
    ...(broken.includes('level') && younger(traveller, limits.level)),
    coins: Math.min(traveller.coins, limits.coins),
    items: Object.fromEntries(items.filter(([, count]) => count > 0)),
    studied: [...Map.groupBy(traveller.studied, String)].flatMap(([id, same]) =>
      same.slice(0, passing.get(id + LEARNED)),
    ),
    keepsakes: traveller.keepsakes.slice(0, COPY_LIMITS.keepsakes),
  };
}
