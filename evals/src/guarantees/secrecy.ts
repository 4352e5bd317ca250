import {
  isSet,
  MODEL_TOOLS,
  Rehearsal,
  seededDice,
  STARTER,
  turnOf,
  viewOf,
  type Adventure,
  type GameState,
} from '@ai-dm/adventure';
import { buildPrompt, offerOf, profileFor } from '@ai-dm/ai-engine';
import { LANGUAGES, type Language, type ToolCall } from '@ai-dm/shared';
import type { Section } from '../report/section.ts';

const [SEEDS, MOVES] = [[1, 2], 24];
const OTHER = 'The butler buried it under the roses.';
const TOOLS = MODEL_TOOLS.map(offerOf);
const FRAMINGS = [
  { mode: 'native', profile: profileFor(32_000) },
  { mode: 'structured', profile: profileFor(4096) },
] as const;

/** Calls that reach for what is hidden. Their refusals must not say whether it exists, or what it is. */
const probesOf = (
  { scenes, options }: Adventure,
  pick: <Item>(list: Item[]) => Item | undefined,
): ToolCall[] => [
  { name: 'take_action', input: { actionId: `go:${pick(Object.keys(scenes)) ?? ''}` } },
  { name: 'take_action', input: { actionId: `option:${pick(Object.keys(options)) ?? ''}` } },
  {
    name: 'reveal_secret',
    input: { secretId: `secret-${pick([1, 2, 3, 4, 5, 6]) ?? ''}`, skill: 'insight' },
  },
  { name: 'look_up_rule', input: { term: 'secret' } },
];

/** All that leaves the engine, for a player or for a model. */
function exposed(
  table: Rehearsal,
  state: GameState,
  asked: ReturnType<Rehearsal['direct']>,
): Record<string, unknown> {
  const history = { lines: table.passages.map((text) => ({ speaker: 'gm' as const, text })), skipped: 0 };
  const prompt = (['plan', 'narrate'] as const).flatMap((task) => {
    const turn = turnOf(state, { ...asked, task, events: table.untold }, history);
    return FRAMINGS.map((framing) => buildPrompt(turn, { ...framing, campaignId: 'twin', tools: TOOLS }));
  });
  return { view: viewOf(state, 'host', null), feed: [...table.cards], refusals: asked.refused, prompt };
}

/** Foes keep their band of health and change their exact Hit Points. */
function withOtherHitPoints(state: GameState, fight: Rehearsal['view']['fight']): GameState {
  const hurt =
    fight?.order.filter(({ hero, health }) => !hero && health === 'bloodied').map(({ id }) => id) ?? [];
  const creatures = Object.entries(state.rules.creatures).map(
    ([id, creature]) => [id, hurt.includes(id) ? { ...creature, hitPoints: 1 } : creature] as const,
  );
  return { ...state, rules: { ...state.rules, creatures: Object.fromEntries(creatures) } };
}

function walk(
  adventure: Adventure,
  seed: number,
  twin: boolean,
): { seen: Record<string, unknown>[]; state: GameState } {
  const table = new Rehearsal({ adventure, seed, settings: { autoRoll: true } });
  const random = seededDice(seed + 100);
  const pick = <Item>(list: Item[]): Item | undefined => list[random(list.length) - 1];
  const seen = [];
  for (let move = 0; move < MOVES; move++) {
    const actions = table.view.actions.filter(({ kind }) => ['option', 'travel', 'attack'].includes(kind));
    const listed = { name: 'take_action', input: { actionId: pick(actions)?.id } };
    const asked = table.direct('What is the truth?', [
      (move % 3 === 0 && pick(probesOf(adventure, pick))) || listed,
    ]);
    seen.push(exposed(table, twin ? withOtherHitPoints(table.state, table.view.fight) : table.state, asked));
    table.settle();
  }
  return { seen, state: table.state };
}

/** The same adventure, with other words for all that this party has not found. */
function twinOf(adventure: Adventure, state: GameState): Adventure {
  const twin = structuredClone(adventure);
  const unfound = <Part>(parts: Record<string, Part>, flag: string): Part[] =>
    Object.entries(parts).flatMap(([id, part]) => (isSet(state, `${flag}:${id}`) ? [] : [part]));
  for (const secret of unfound(twin.secrets, 'knows')) secret.body = OTHER;
  for (const scene of unfound(twin.scenes, 'been')) scene.arrival = scene.look = OTHER;
  for (const { outcome } of unfound(twin.options, 'did')) outcome.text = OTHER;
  if (!state.story.endingId) for (const ending of Object.values(twin.endings)) ending.text = OTHER;
  return twin;
}

function leaksIn(language: Language, seed: number): string[] {
  const first = walk(STARTER[language], seed, false);
  const second = walk(twinOf(STARTER[language], first.state), seed, true);
  const leaks = first.seen.flatMap((outputs, move) =>
    Object.keys(outputs)
      .filter((key) => JSON.stringify(outputs[key]) !== JSON.stringify(second.seen[move]?.[key]))
      .map((key) => `${language}, seed ${seed}, move ${move + 1}: the ${key} changes with hidden state.`),
  );
  return leaks.slice(0, 1);
}

export const secrecy = (): Section => ({
  title: 'Secrecy',
  notes: [
    `${LANGUAGES.length * SEEDS.length} pairs of tables play ${MOVES} moves, and differ only in what is hidden: secrets, unseen places, untaken options, endings and foes' exact Hit Points.`,
    'The view, the feed, the refusals and the prompts must be the same, byte for byte.',
    'The gate is left out: it reads the secrets, to stop a model that has guessed one.',
  ],
  failures: LANGUAGES.flatMap((language, index) =>
    SEEDS.flatMap((seed) => leaksIn(language, seed + index * SEEDS.length)),
  ),
});
