import { battleMapSchema, placedMonsterSchema } from '@ai-dm/shared';
import { eventOf, squareSchema } from '@ai-dm/table';
import { z } from 'zod';

const mapId = z.string();

export const mapEventSchema = z.discriminatedUnion('type', [
  /** Preparation, which an undo of play leaves alone. */
  eventOf('map-added', { lasting: z.literal(true), mapId, map: battleMapSchema }),
  eventOf('map-shown', { mapId, positions: z.record(z.string(), squareSchema) }),
  eventOf('map-put-away', {}),
  /** Outside a fight. */
  eventOf('token-moved', { tokenId: z.string(), to: squareSchema }),
  eventOf('token-lifted', { tokenId: z.string() }),
  eventOf('door-moved', { wallId: z.string(), open: z.boolean() }),
  eventOf('lock-turned', { wallId: z.string(), locked: z.boolean() }),
  /** A hero finds the door locked. */
  eventOf('lock-tried', { wallId: z.string() }),
  eventOf('door-found', { wallId: z.string() }),
  eventOf('trap-changed', { trapId: z.string(), state: z.enum(['found', 'sprung']) }),
  /** These three are about a placed monster, which is no creature until it is roused. */
  eventOf('monster-moved', { placedId: z.string(), to: squareSchema }),
  eventOf('monster-found', { placedId: z.string() }),
  eventOf('monster-roused', { placedId: z.string() }),
  /** After a fight that it has survived. */
  eventOf('monster-settled', { monster: placedMonsterSchema }),
]);
