import { heroLimitsOf, limitsLevelOf } from '@ai-dm/adventure';
import { ROUTES, type InputOf, type OutputOf } from '@ai-dm/shared';
import { Body, Controller, Query } from '@nestjs/common';
import { GameLog } from '../game/game-log.ts';
import type { User } from '../generated/client.ts';
import { accepted, parsedBy } from '../http/problems.ts';
import { CurrentSeat, CurrentUser, Route, type Seated } from '../http/route.ts';
import { Copies } from './copies.ts';
import { FamilyTree } from './family-tree.ts';

@Controller()
export class MultiverseController {
  constructor(
    private readonly tree: FamilyTree,
    private readonly copies: Copies,
    private readonly games: GameLog,
  ) {}

  @Route('listLives')
  async list(
    @CurrentUser() user: User,
    @Query(parsedBy(ROUTES.listLives.input)) { language }: InputOf<'listLives'>,
  ): Promise<OutputOf<'listLives'>> {
    return { items: await this.tree.of(user.id, language) };
  }

  @Route('previewCopy')
  async preview(
    @CurrentUser() user: User,
    @Body(parsedBy(ROUTES.previewCopy.input)) request: InputOf<'previewCopy'>,
  ): Promise<OutputOf<'previewCopy'>> {
    return accepted(await this.copies.preview(user, request));
  }

  @Route('copyHero')
  async copy(
    @CurrentUser() user: User,
    @Body(parsedBy(ROUTES.copyHero.input)) request: InputOf<'copyHero'>,
  ): Promise<OutputOf<'copyHero'>> {
    return accepted(await this.copies.bring(user, request));
  }

  @Route('heroLimits')
  async limits(@CurrentSeat() { campaignId }: Seated): Promise<OutputOf<'heroLimits'>> {
    const { state } = await this.games.load(campaignId);
    return { limits: heroLimitsOf(state), baseLevel: limitsLevelOf(state) };
  }
}
