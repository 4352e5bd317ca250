import { rulesEventSchema, type RulesEvent } from '@ai-dm/rules';
import { eventOf, tableEventSchema } from '@ai-dm/table';
import { z } from 'zod';
import { fogEventSchema, type FogEvent } from '../board/events.ts';
import { exploringEventSchema, type ExploringEvent } from '../exploring/events.ts';
import { editorEventSchema, type EditorEvent } from '../editor/events.ts';
import { adventureSchema, encounterSchema, npcSchema, sceneSchema } from '../format/adventure.ts';
import { memoryEventSchema, type MemoryEvent } from '../memory/events.ts';
import { packsEventSchema, type PacksEvent } from '../packs/events.ts';
import { partyEventSchema, type PartyEvent } from '../party/events.ts';
import { screenEventSchema, type ScreenEvent } from '../screen/events.ts';
import { rulingsEventSchema, type RulingsEvent } from '../rulings/events.ts';
import { worldEventSchema, type WorldEvent } from '../world/events.ts';

const id = z.string();

const storyEventSchema = z.discriminatedUnion('type', [
  /** The log holds its own copy, so a later edit of the adventure never changes a running campaign. */
  eventOf('adventure-began', { adventure: adventureSchema.omit({ packs: true }) }),
  eventOf('action-declared', { speaker: z.string(), text: z.string(), seatId: id.optional() }),
  /** Authored prose that has come due. The narrator tells it. */
  eventOf('story-advanced', { text: z.string() }),
  eventOf('flag-set', { flag: id }),
  eventOf('scene-entered', { sceneId: id }),
  eventOf('secret-revealed', { secretId: id }),
  eventOf('quest-updated', { questId: id, status: z.enum(['open', 'done', 'failed']) }),
  eventOf('encounter-began', { encounterId: id }),
  eventOf('encounter-closed', {}),
  eventOf('adventure-ended', { endingId: id }),
  eventOf('allowance-spent', { allowance: id, amount: z.int() }),
  eventOf('scene-invented', { id, scene: sceneSchema, from: id }),
  eventOf('npc-invented', { id, npc: npcSchema }),
  eventOf('encounter-invented', { id, encounter: encounterSchema }),
  eventOf('quest-invented', { id, title: z.string(), goal: z.string() }),
  eventOf('item-invented', { id, name: z.string(), description: z.string() }),
]);
export type StoryEvent = z.infer<typeof storyEventSchema>;

export type GameEvent =
  | RulesEvent
  | FogEvent
  | StoryEvent
  | ScreenEvent
  | EditorEvent
  | MemoryEvent
  | WorldEvent
  | PartyEvent
  | PacksEvent
  | RulingsEvent
  | ExploringEvent;

/** Every event that a log can hold. */
export const loggedEventSchema = z.discriminatedUnion('type', [
  tableEventSchema,
  rulesEventSchema,
  storyEventSchema,
  screenEventSchema,
  editorEventSchema,
  memoryEventSchema,
  worldEventSchema,
  partyEventSchema,
  packsEventSchema,
  rulingsEventSchema,
  fogEventSchema,
  exploringEventSchema,
]);
export type LoggedEvent = z.infer<typeof loggedEventSchema>;
