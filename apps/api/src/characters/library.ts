import {
  aloneWith,
  characterIn,
  contentOf,
  faultOf,
  gearOf,
  heroCard,
  idsOf,
  mount,
  newHero,
  rollFault,
  sheetOf,
  type Creature,
  type SealedPack,
} from '@ai-dm/rules';
import {
  ABILITIES,
  heroSchema,
  isRefusal,
  LIMITS,
  refuse,
  type Hero,
  type InputOf,
  type Language,
  type OutputOf,
  type ReadyHero,
  type Refusal,
} from '@ai-dm/shared';
import { frozen } from '@ai-dm/table';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Database } from '../database/database.ts';
import { Dice } from '../game/dice.ts';
import { Prisma, type User } from '../generated/client.ts';
import { HeroPacks } from '../table-packs/hero-packs.ts';

const NO_SUCH = refuse('not-found', 'Your library has no such character.');
const rollsSchema = z.array(z.array(z.int())).nullable();

/** SRD, Random Generation: the three highest of four dice. */
const scoresOf = (rolls: number[][]): number[] =>
  rolls.map((dice) => dice.reduce((a, b) => a + b) - Math.min(...dice));

/** Its packs stay mounted while it is held. */
type SavedHero = Hero & { packs: SealedPack[] };

export const unplayed = (id: string, { character, name, portrait, personality }: Hero): Creature =>
  newHero({ id, name, portrait, personality }, { character, ...gearOf(character) });

/** The characters that a user has built. */
@Injectable()
export class Library {
  constructor(
    private readonly database: Database,
    private readonly dice: Dice,
    private readonly heroPacks: HeroPacks,
  ) {}

  async list(user: User, language: Language): Promise<ReadyHero[]> {
    const rows = await this.database.character.findMany({
      where: { userId: user.id },
      orderBy: { updatedAt: 'desc' },
    });
    const heroes = rows.map(({ id, hero }) => frozen({ id, ...heroSchema.parse(hero) }));
    const characters = heroes.map(({ character }) => character);
    for (const pack of await this.heroPacks.keptFor(user.id, characters)) mount(pack);
    return heroes.map(({ id, ...hero }) => heroCard(unplayed(id, hero), hero.personality, language));
  }

  async find(user: User, id: string): Promise<SavedHero | undefined> {
    const row = z.uuid().safeParse(id).success
      ? await this.database.character.findFirst({ where: { id, userId: user.id } })
      : null;
    if (!row) return undefined;
    const hero = heroSchema.parse(row.hero);
    return frozen({ ...hero, packs: await this.heroPacks.keptFor(user.id, [hero.character]) });
  }

  async show(user: User, id: string, language: Language): Promise<OutputOf<'character'> | Refusal> {
    const hero = await this.find(user, id);
    const creature = hero && unplayed(id, hero);
    const sheet = creature && sheetOf(aloneWith(creature), creature, language);
    return hero && sheet ? { ...heroSchema.parse(hero), id, sheet } : NO_SUCH;
  }

  /** Asking again gives the same dice, until a character is saved with them. */
  async rollScores(user: User): Promise<OutputOf<'rollScores'>> {
    const fresh = ABILITIES.map(() => Array.from({ length: 4 }, () => this.dice.roll(6)));
    await this.database.user.updateMany({
      where: { id: user.id, scoreRolls: { equals: Prisma.DbNull } },
      data: { scoreRolls: fresh },
    });
    const rolls = (await this.rollsOf(user)) ?? fresh;
    return { rolls, scores: scoresOf(rolls) };
  }

  async save(
    user: User,
    { campaignId, ...given }: InputOf<'createCharacter'>,
    id?: string,
  ): Promise<{ id: string } | Refusal> {
    const before = id === undefined ? undefined : await this.find(user, id);
    if (id !== undefined && !before) return NO_SUCH;
    const used = await this.heroPacks.usedBy(user.id, given.character, campaignId);
    if (isRefusal(used)) return used;
    const packs = campaignId ? await this.heroPacks.carried(user.id, used, idsOf(given.character)) : used;
    const character = packs.reduce((self, pack) => characterIn(pack, self), frozen(given.character));
    const hero = { ...given, character };
    const rolled = character.scoring === 'rolled';
    const kept =
      rolled && before?.character.scoring === 'rolled'
        ? Object.values(before.character.baseScores)
        : undefined;
    const rolls = rolled && !kept ? await this.rollsOf(user) : null;
    const scores = kept ?? (rolls ? scoresOf(rolls) : undefined);
    const unrolled = rollFault(character, scores);
    if (unrolled) return refuse('scores-not-rolled', unrolled);
    const fault = faultOf(character, scores, contentOf(packs));
    if (fault) return refuse('illegal-build', fault);
    if (!before && (await this.database.character.count({ where: { userId: user.id } })) >= LIMITS.characters)
      return refuse(
        'library-full',
        `A library holds at most ${LIMITS.characters} characters.`,
        LIMITS.characters,
      );
    return this.database.$transaction(async (transaction) => {
      if (rolls)
        await transaction.user.update({ where: { id: user.id }, data: { scoreRolls: Prisma.DbNull } });
      const select = { id: true };
      const saved = await (id === undefined
        ? transaction.character.create({ data: { userId: user.id, hero }, select })
        : transaction.character.update({ where: { id }, data: { hero }, select }));
      await this.heroPacks.keep(transaction, user.id, packs);
      return saved;
    });
  }

  async remove(user: User, id: string): Promise<Refusal | undefined> {
    if (!(await this.find(user, id))) return NO_SUCH;
    await this.database.$transaction(async (transaction) => {
      await transaction.character.deleteMany({ where: { id } });
      await this.heroPacks.keep(transaction, user.id, []);
    });
    return undefined;
  }

  private async rollsOf({ id }: User): Promise<number[][] | null> {
    return rollsSchema.parse((await this.database.user.findUniqueOrThrow({ where: { id } })).scoreRolls);
  }
}
