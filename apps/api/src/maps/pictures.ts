import { mapViewOf } from '@ai-dm/adventure';
import { tileBoxesOf, tileVersionOf, WHOLE_TILE, type TilePlace } from '@ai-dm/shared';
import { Injectable } from '@nestjs/common';
import { Line } from '../jobs/line.ts';
import { Database } from '../database/database.ts';
import { GameLog } from '../game/game-log.ts';
import type { Seated } from '../http/route.ts';
import { blanked } from './blanking.ts';

export interface ShownTile {
  data: Uint8Array;
  /** Under these it may be cached. */
  versions: (string | undefined)[];
}

/** A campaign's pictures, as each seat may see them. */
@Injectable()
export class Pictures {
  private readonly line = new Line();

  constructor(
    private readonly database: Database,
    private readonly games: GameLog,
  ) {}

  async tile(
    { campaignId, seatId, actor }: Seated,
    pictureId: string,
    { column, row }: TilePlace,
  ): Promise<ShownTile | undefined> {
    // The guard has just brought it up to date.
    const { state } = await this.games.load(campaignId, 0);
    const known = actor.role === 'gm' ? Object.values(state.rules.maps) : [mapViewOf(state, seatId)];
    const uses = known.flatMap((map) => {
      if (map?.picture?.id !== pictureId) return [];
      const { picture, grid } = map;
      const box = tileBoxesOf(picture).find((each) => each.column === column && each.row === row);
      return box ? [{ picture, grid, box, version: tileVersionOf(picture, grid, box) }] : [];
    });
    const [use] = uses;
    if (!use || (actor.role !== 'gm' && !use.version)) return undefined;
    const read = async (): Promise<Uint8Array | undefined> =>
      (await this.database.pictureTile.findFirst({ where: { campaignId, pictureId, column, row } }))?.data;
    const data = await (actor.role === 'gm' || use.version === WHOLE_TILE
      ? read()
      : // A table asks for dozens at once, and each takes memory.
        this.line.join(async () => {
          const whole = await read();
          return whole && blanked(whole, use.picture, use.grid, use.box);
        }));
    return data && { data, versions: uses.map(({ version }) => version) };
  }
}
