import { isTableEvent, Overrun } from '@ai-dm/table';
import { situationFor } from '../../src/engine/costs.ts';
import {
  aloneWith,
  breakOffFight,
  CAUTIONS,
  contentOf,
  draftOf,
  effectName,
  factsOf,
  gearOf,
  grown,
  isEndless,
  legalActions,
  mount,
  nameOf,
  newHero,
  newMonster,
  optionsOf,
  packFileSchema,
  readyHero,
  READY_HEROES,
  RULES_MACHINE,
  rulesEventSchema,
  sheetOf,
  turnOf,
} from '../../src/index.ts';
import { playAtRandom } from '../random-play.ts';

const identity = (id) => ({ id, name: id, portrait: id });

/** A ring and a monster that have all of the pack's traits and spells, so that they come into play. */
function withBearers(file) {
  const spells = [{ ids: Object.keys(file.spells ?? {}), uses: { max: 3 }, dc: 15 }];
  const traits = Object.keys(file.traits ?? {}).filter((id) => id.startsWith('odd:traits'));
  const bearer = `${file.id}:bearer`;
  const [monster] = Object.values(file.monsters);
  return packFileSchema.parse({
    ...file,
    names: { en: { ...file.names.en, [bearer]: { name: 'Bearer' } } },
    traits: { ...file.traits, [`${bearer}/all`]: { implies: traits, spells } },
    monsters: { ...file.monsters, [bearer]: { ...monster, traits: [`${bearer}/all`] } },
    items: {
      ...file.items,
      [`${bearer}/ring`]: { automation: 'automatic', price: 1, trait: { implies: [`${bearer}/all`] } },
    },
  });
}

function heroOf(luck, pack, id) {
  const [own, content] = [mount(pack), contentOf([pack])];
  const [subclass] = Object.values(own.subclasses);
  const { character: ready } = readyHero(luck.pick(Object.keys(READY_HEROES)), 1);
  const classId = Object.keys(own.classes)[0] ?? subclass?.classId ?? ready.classes[0];
  const draft = {
    ...ready,
    speciesId: Object.keys(own.species)[0] ?? ready.speciesId,
    backgroundId: Object.keys(own.backgrounds)[0] ?? ready.backgroundId,
    classes: Array(luck.pick([3, 4, 7])).fill(classId),
    picks: {},
  };
  const character = grown(draft, [own.subclasses, own.traits, own.spells].flatMap(Object.keys), content);
  draftOf({ language: 'de', character, choose: [] }, content);
  const gear = gearOf(character);
  const items = Object.keys(own.items).filter((each, at) => at < 2 || each.endsWith('/ring'));
  const hero = newHero(identity(id), { character, ...gear });
  return {
    ...hero,
    items: { ...hero.items, ...Object.fromEntries(items.map((each) => [each, 2])) },
    worn: [...items.filter((each) => own.items[each].worn), ...hero.worn],
    attuned: items,
  };
}

/** All that a page would name. A miss throws. */
const NAMING = {
  *event(_, { type, nameId, bonuses = [], effect, items = {} }) {
    const ids = [nameId, ...bonuses.map(({ source }) => source), ...Object.keys(items)];
    for (const id of ids) if (id !== undefined) nameOf(id, 'de');
    if (type === 'effect-began') effectName(effect, 'de');
    yield* [];
  },
  *pause(state) {
    for (const creature of Object.values(state.rules.creatures)) {
      if (creature.hitPoints < 0 || creature.temporaryHitPoints < 0) yield `${creature.id} is below 0.`;
      if (creature.id !== (state.rules.fight?.current ?? 'hero-0') || state.table.prompt) continue;
      sheetOf(state, creature, 'de');
      for (const { intent } of legalActions(state, creature.id))
        for (const id of intent ? optionsOf(situationFor(state, intent), intent.power) : []) nameOf(id, 'de');
    }
  },
};

/**
 * Builds heroes from a pack, shows its entries, and plays a fight with them. Anything that the guard has to catch,
 * other than rules with no end, is thrown: the checks should have refused it. It returns how often they had none.
 */
export function tryOut(luck, seed, file) {
  const pack = { digest: String(seed).padStart(12, '0'), file: withBearers(file) };
  const own = mount(pack);
  let overruns = 0;
  const guard = {
    applies: () => true,
    check: (event) => isTableEvent(event) || rulesEventSchema.parse(event),
    isEndless,
    turnOf,
    cautions: CAUTIONS,
    giveUp: breakOffFight,
    notice(_, cause) {
      if (!(cause instanceof Overrun)) throw cause;
      overruns++;
    },
  };
  for (const id of [own.spells, own.statBlocks, own.itemEntries, own.traits].flatMap(Object.keys))
    factsOf(id, 'de');
  const first = heroOf(luck, pack, 'hero-0');
  const heroes = [first, { ...first, ...identity('hero-1') }];
  sheetOf(aloneWith(first), first, 'de');
  const foes = Object.keys(own.statBlocks)
    .slice(-2)
    .map((id, at) => newMonster(identity(`foe-${at}`), id, 'fights', 'kills'));
  const { result } = playAtRandom(seed, heroes, foes, {
    favours: (id) => id?.startsWith(`${file.id}-`),
    machine: { ...RULES_MACHINE, guard },
    judge: NAMING,
  });
  // The pack is mounted for as long as it is held.
  return { result, overruns, pack };
}
