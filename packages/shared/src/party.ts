import { z } from 'zod';
import { HEALTH_BANDS, ROLES } from './vocabulary.ts';

/** Why a hero is not with the viewer: left out for now, waiting for the GM's approval, or with another part of the party. */
export const ABSENCES = ['parked', 'unapproved', 'apart'] as const;
export type Absence = (typeof ABSENCES)[number];

export const partyViewSchema = z.object({
  seats: z.array(z.object({ id: z.string(), name: z.string(), role: z.enum(ROLES), host: z.boolean() })),
  /** The seat that has been asked to become the host. */
  hostOffer: z.string().nullable(),
  heroes: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      portrait: z.string(),
      ownerId: z.string(),
      /** Null while the engine's tactics play the hero. */
      controllerId: z.string().nullable(),
      away: z.enum(ABSENCES).nullable(),
      /** Null for one who is away. */
      health: z.enum(HEALTH_BANDS).nullable(),
    }),
  ),
  /** Whose actions the view lists: a hero, or a monster that the GM runs. */
  acting: z.object({ id: z.string(), name: z.string() }).nullable(),
  /** Whose roll or reaction is open. A deadline is in milliseconds since 1970. */
  waitingFor: z.object({ id: z.string(), name: z.string(), deadline: z.number().nullable() }).nullable(),
  /** The party has split, and the GM is busy with another part of it. */
  waitingApart: z.boolean(),
});
export type PartyView = z.infer<typeof partyViewSchema>;

/** What lies in the scene for anyone to pick up. */
export const lootViewSchema = z.object({
  coins: z.int(),
  items: z.array(z.object({ id: z.string(), name: z.string(), count: z.int() })),
});
export type LootView = z.infer<typeof lootViewSchema>;
