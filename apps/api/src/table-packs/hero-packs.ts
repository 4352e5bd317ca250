import { addedPacks, packsFor } from '@ai-dm/adventure';
import {
  characterMoved,
  contentOf,
  excerptOf,
  idsOf,
  mount,
  oneOfEach,
  packsOf,
  prefixesOf,
  prefixOf,
  sealedPackSchema,
  type SealedPack,
} from '@ai-dm/rules';
import {
  isRefusal,
  NO_SEAT,
  refuse,
  TABLE_PACK_LIMITS,
  type Character,
  type DraftRequest,
  type Refusal,
} from '@ai-dm/shared';
import { ownedBy } from '@ai-dm/table';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Database, type Transaction } from '../database/database.ts';
import { GameLog } from '../game/game-log.ts';
import { Refused } from '../http/problems.ts';
import { NO_SUCH_PACK, Packs } from '../packs/packs.ts';
import { sealed } from '../packs/seal.ts';

const { atOnce, heroVersions } = TABLE_PACK_LIMITS;
const GONE = refuse('hero-pack-missing', 'It is built with a pack that you do not have.');
const TOO_MANY = refuse('too-many-packs', `A character is built with at most ${atOnce} packs.`, atOnce);
const TWO_VERSIONS = refuse('illegal-build', 'A character is built with one version of each pack.');

/** Finds the packs that a person may build with, and keeps a copy of those that their library's characters use. */
@Injectable()
export class HeroPacks {
  constructor(
    private readonly database: Database,
    private readonly packs: Packs,
    private readonly games: GameLog,
  ) {}

  /** The copies that these characters of the library are built with. Their ids resolve while the answer is held. */
  async keptFor(userId: string, characters: Character[]): Promise<SealedPack[]> {
    const prefixes = prefixesOf(characters.flatMap(idsOf));
    if (prefixes.length === 0) return [];
    const rows = await this.database.heroPack.findMany({ where: { userId, prefix: { in: prefixes } } });
    const packs = rows.map((row) => sealedPackSchema.parse(row.sealed));
    for (const pack of packs) mount(pack);
    return packs;
  }

  /** The packs that a character's ids are of: from that table, from the library's copies, or from its packs. */
  async usedBy(userId: string, character: Character, campaignId?: string): Promise<SealedPack[] | Refusal> {
    const prefixes = prefixesOf(idsOf(character));
    if (prefixes.length > atOnce) return TOO_MANY;
    const atTable = prefixes.length > 0 ? await this.atTable(userId, campaignId) : [];
    if (isRefusal(atTable)) return atTable;
    const known = [...atTable, ...(await this.keptFor(userId, [character]))];
    const used: SealedPack[] = [];
    for (const prefix of prefixes) {
      const pack = known.find((each) => prefixOf(each) === prefix) ?? (await this.inLibrary(userId, prefix));
      if (!pack) return GONE;
      used.push(pack);
    }
    return oneOfEach(used).length < used.length ? TWO_VERSIONS : used;
  }

  /** What a draft picks from. Outside a level-up, its character moves to the versions that were asked for, if it can. */
  async forDraft(
    userId: string | undefined,
    { character, change, packs: packIds = [], campaignId }: DraftRequest,
  ): Promise<{ packs: SealedPack[]; character?: Character } | Refusal> {
    if (!userId) return packIds.length > 0 || campaignId ? NO_SUCH_PACK : { packs: [], character };
    const atTable = await this.atTable(userId, campaignId);
    if (isRefusal(atTable)) return atTable;
    if (change && campaignId) return { packs: atTable, character };
    const used = character ? await this.usedBy(userId, character, campaignId) : [];
    if (isRefusal(used)) return used;
    const asked = await Promise.all([...new Set(packIds)].map((id) => this.packs.sealedOf(userId, id)));
    if (asked.includes(undefined)) return NO_SUCH_PACK;
    const wanted = oneOfEach([...atTable, ...asked.filter((pack) => pack !== undefined)]);
    const moved =
      character &&
      wanted.reduce(
        (self, pack) =>
          characterMoved(
            pack,
            self,
            contentOf(oneOfEach([pack, ...packsOf(idsOf(self), [...used, ...wanted])])),
          ),
        character,
      );
    const inUse = moved ? packsOf(idsOf(moved), [...used, ...wanted]) : [];
    return { packs: oneOfEach([...inUse, ...wanted]), character: moved };
  }

  /** The packs as a hero with these ids takes them from a table. Another person's keeps its monsters and treasure. */
  carried(userId: string, packs: SealedPack[], ids: string[]): Promise<SealedPack[]> {
    return Promise.all(
      packs.map(async (pack) =>
        (await this.inLibrary(userId, prefixOf(pack))) ? pack : sealed(excerptOf(pack.file, ids)),
      ),
    );
  }

  /** In the transaction that has just saved or deleted a character. It drops the copies that none uses any more. */
  async keep(transaction: Transaction, userId: string, packs: SealedPack[]): Promise<void> {
    // Else one request could drop the copy that another counts on.
    await transaction.$queryRaw`SELECT 1 FROM "User" WHERE id = ${userId}::uuid FOR NO KEY UPDATE`;
    const { count: added } = await transaction.heroPack.createMany({
      data: packs.map((pack) => ({ userId, prefix: prefixOf(pack), sealed: pack })),
      skipDuplicates: true,
    });
    await transaction.$executeRaw`
      DELETE FROM "HeroPack" pack WHERE "userId" = ${userId}::uuid AND NOT EXISTS (
        SELECT 1 FROM "Character" WHERE "userId" = pack."userId" AND strpos(hero::text, pack.prefix) > 0)`;
    if (added > 0 && (await transaction.heroPack.count({ where: { userId } })) > heroVersions)
      throw new Refused(
        refuse(
          'hero-packs-full',
          `A library's characters are built with at most ${heroVersions} versions of packs. Update or delete one first.`,
          heroVersions,
        ),
      );
  }

  private async inLibrary(userId: string, prefix: string): Promise<SealedPack | undefined> {
    const [, packId = '', digest] = /^(.*)-(.*):$/.exec(prefix) ?? [];
    const row = await this.database.packVersion.findFirst({
      where: { userId, packId, digest },
      select: { version: true },
    });
    return row ? this.packs.sealedOf(userId, packId, row.version) : undefined;
  }

  /** What the person's hero at that table picks from, or a new one would. */
  private async atTable(userId: string, campaignId?: string): Promise<SealedPack[] | Refusal> {
    if (campaignId === undefined) return [];
    const seat =
      z.guid().safeParse(campaignId).success &&
      (await this.database.seat.findUnique({ where: { userId_campaignId: { userId, campaignId } } }));
    if (!seat) return NO_SEAT;
    const { state } = await this.games.load(seat.campaignId);
    const hero = state.rules.creatures[ownedBy(state.table, seat.id) ?? ''];
    return hero?.build.kind === 'character' && hero.life !== 'dead'
      ? packsFor(state, hero.build.character)
      : addedPacks(state);
  }
}
