import { randomUUID } from 'node:crypto';
import { blankAdventure, DEFAULT_HERO, FIRST_HERO, STARTER, tell, type Adventure } from '@ai-dm/adventure';
import {
  BLANK_ADVENTURE,
  campaignSummarySchema,
  DEFAULT_SETTINGS,
  isRefusal,
  refuse,
  type CampaignSummary,
  type Language,
  type NewCampaign,
  type Refusal,
} from '@ai-dm/shared';
import { aiRuns, SERVER } from '@ai-dm/table';
import { Injectable } from '@nestjs/common';
import { Shelf } from '../adventures/shelf.ts';
import { Library } from '../characters/library.ts';
import { Database } from '../database/database.ts';
import { Commands } from '../game/commands.ts';
import { GameLog } from '../game/game-log.ts';
import type { User } from '../generated/client.ts';
import { TurnRunner } from '../gm/turn-runner.ts';
import { Departures } from '../multiverse/departures.ts';
import { recordLife } from '../multiverse/lineage.ts';
import { NO_SUCH_PACK, Packs } from '../packs/packs.ts';

const storedSummary = campaignSummarySchema.omit({ id: true, updatedAt: true });

@Injectable()
export class Campaigns {
  constructor(
    private readonly database: Database,
    private readonly commands: Commands,
    private readonly games: GameLog,
    private readonly shelf: Shelf,
    private readonly library: Library,
    private readonly runner: TurnRunner,
    private readonly departures: Departures,
    private readonly packs: Packs,
  ) {}

  async list(user: User): Promise<CampaignSummary[]> {
    const rows = await this.database.campaign.findMany({
      where: { seats: { some: { userId: user.id } } },
      orderBy: { updatedAt: 'desc' },
    });
    return rows.map(({ id, summary, updatedAt }) => ({
      id,
      ...storedSummary.parse(summary),
      updatedAt: updatedAt.toISOString(),
    }));
  }

  async create(
    user: User,
    {
      adventureId,
      title,
      level,
      role,
      characterId,
      copy,
      sidekickId,
      heroName,
      hostName = user.name,
      language,
      settings,
      packs: chosen = [],
    }: NewCampaign,
  ): Promise<{ id: string } | Refusal> {
    if (copy && characterId !== undefined)
      return refuse('invalid-input', 'Send characterId or copy, and not both.');
    const plays = role !== 'gm';
    if (!plays && (copy ?? characterId ?? sidekickId))
      return refuse('invalid-input', 'role: a GM has no hero.');
    const blank = adventureId === BLANK_ADVENTURE;
    if (blank && plays) return refuse('invalid-input', 'role: an empty page needs a GM.');
    if (!blank && (level ?? title))
      return refuse('invalid-input', 'An adventure has its own title and level.');
    const adventure = blank
      ? blankAdventure(language, level, title)
      : await this.adventureFor(user, adventureId, language);
    if (isRefusal(adventure)) return adventure;
    const packs = await Promise.all(
      chosen.map(({ packId, version }) => this.packs.sealedOf(user.id, packId, version)),
    );
    if (packs.includes(undefined)) return NO_SUCH_PACK;
    const departure = copy && (await this.departures.of(user, copy.lifeId));
    if (isRefusal(departure)) return departure;
    const heroId = characterId ?? DEFAULT_HERO;
    const saved = await this.library.find(user, heroId);
    const original = departure?.home ?? (saved && { characterId: heroId });
    const { tone, deadliness, offLimits } = adventure;
    const campaignId = randomUUID();
    const seatId = randomUUID();
    const opened = await this.commands.run({
      campaignId,
      commandId: 'open-table',
      name: 'open-table',
      actor: SERVER,
      input: {
        adventure,
        hero: plays ? (saved ?? heroId) : undefined,
        arrival: departure && {
          ...copy,
          traveller: { ...departure.traveller, name: heroName ?? departure.traveller.name },
        },
        sidekickId,
        heroName,
        packs,
        heroPacks: saved?.packs,
        settings: { ...DEFAULT_SETTINGS, tone, deadliness, offLimits, ...settings },
        host: { seatId, name: hostName },
      },
      alongside: async (transaction) => {
        await transaction.seat.create({ data: { id: seatId, campaignId, userId: user.id } });
        if (plays) await recordLife(transaction, user.id, { campaignId, figureId: FIRST_HERO }, original);
      },
    });
    if (isRefusal(opened)) return opened;

    const { state, seq } = await this.games.load(campaignId);
    // A human GM edits the opening before the table reads it.
    if (!aiRuns(state.table)) return { id: campaignId };
    const text = tell(state, await this.games.eventsBetween(campaignId, 0, seq), 0);
    const input = {
      passageId: randomUUID(),
      text,
      narrator: { kind: 'scripted', standIn: false },
      suggestions: [],
      answers: [],
      through: seq,
    };
    await this.commands.run({ campaignId, commandId: 'opening', name: 'tell-passage', actor: SERVER, input });
    return { id: campaignId };
  }

  async beginSequel(user: User, campaignId: string, adventureId: string): Promise<Refusal | undefined> {
    const { language } = (await this.games.load(campaignId)).state.table;
    const adventure = await this.adventureFor(user, adventureId, language);
    if (isRefusal(adventure)) return adventure;
    const begun = await this.commands.run({
      campaignId,
      commandId: randomUUID(),
      name: 'begin-sequel',
      actor: SERVER,
      input: { adventure },
    });
    if (isRefusal(begun)) return begun;
    this.runner.wake(campaignId);
    return undefined;
  }

  async adventureFor(user: User, id: string | undefined, language: Language): Promise<Adventure | Refusal> {
    const starter = STARTER[language];
    return id === undefined || id === starter.id ? starter : this.shelf.playable(user.id, id);
  }
}
