import { randomBytes } from 'node:crypto';
import { LUCKY_FACES, seededDice } from '@ai-dm/adventure';
import { startInProcess, type RunningApi } from '@ai-dm/api/in-process';
import type { Environment } from '@ai-dm/api/settings';
import { ROUTES, type Language, type TableSettings } from '@ai-dm/shared';
import { Player } from './player.ts';

export interface Seating {
  language: Language;
  hero: string;
  /** The buttons that lead to the scene. Each is pressed with lucky dice. */
  setup: string[];
  settings?: Partial<TableSettings>;
}

const NO_CAP = 100_000;

/** The real API with loaded dice, for one table at a time. */
export class Stage implements AsyncDisposable {
  readonly api: RunningApi;
  private readonly owner: Player;
  private readonly dice: LoadedDice;

  private constructor(api: RunningApi, owner: Player, dice: LoadedDice) {
    this.api = api;
    this.owner = owner;
    this.dice = dice;
  }

  /** The database has been migrated. `models` holds the settings of the ladder. */
  static async open(databaseUrl: string, models: Environment): Promise<Stage> {
    const dice: LoadedDice = { faces: [], rest: seededDice(1) };
    const environment = {
      ...models,
      AUTH_SECRET: randomBytes(32).toString('hex'),
      LOG_LEVEL: 'error',
      RATE_LIMIT_PER_MINUTE: '1000000',
    };
    const api = await startInProcess(environment, databaseUrl, (sides) =>
      Math.min(sides, dice.faces.shift() ?? dice.rest(sides)),
    );
    const owner = await new Player(api.origin).signIn();
    await owner.call('/auth/owner', { code: await api.ownerCode() });
    return new Stage(api, owner, dice);
  }

  /** The scripted GM runs the setup, so every model starts from the same story. */
  async seat({ language, hero, setup, settings }: Seating): Promise<Player> {
    await this.owner.call('/server/sharing', { shared: false });
    this.dice.rest = seededDice(1);
    const player = await new Player(this.api.origin).signIn();
    const campaign = {
      language,
      characterId: hero,
      settings: { autoRoll: true, spendingCap: NO_CAP, ...settings },
    };
    player.campaignId = ROUTES.createCampaign.output.parse(await player.call('/campaigns', campaign)).id;
    await player.settle();
    for (const actionId of setup) {
      this.load(LUCKY_FACES);
      await player.press(actionId);
    }
    this.load([]);
    await this.owner.call('/server/sharing', { shared: true, monthlyCap: NO_CAP });
    return player;
  }

  /** The next dice show these faces, and seeded ones after that. */
  load(faces: number[]): void {
    this.dice.faces = [...faces];
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.api.close();
  }
}

interface LoadedDice {
  faces: number[];
  rest: (sides: number) => number;
}
