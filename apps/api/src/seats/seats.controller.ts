import { ROUTES, type InputOf, type OutputOf } from '@ai-dm/shared';
import { Body, Controller, Param } from '@nestjs/common';
import { Admission } from '../auth/admission.ts';
import type { User } from '../generated/client.ts';
import { accepted, parsedBy } from '../http/problems.ts';
import { CurrentSeat, CurrentUser, Route, type Seated } from '../http/route.ts';
import { Invites } from './invites.ts';
import { Leaving } from './leaving.ts';
import { SeatLinks } from './seat-links.ts';

@Controller()
export class SeatsController {
  constructor(
    private readonly invites: Invites,
    private readonly leaving: Leaving,
    private readonly links: SeatLinks,
    private readonly admission: Admission,
  ) {}

  @Route('invite')
  async invite(@CurrentSeat() { campaignId }: Seated): Promise<OutputOf<'invite'>> {
    return { code: await this.invites.make(campaignId) };
  }

  @Route('currentInvite')
  async currentInvite(@CurrentSeat() { campaignId }: Seated): Promise<OutputOf<'currentInvite'>> {
    return { code: await this.invites.current(campaignId) };
  }

  @Route('revokeInvite')
  async revokeInvite(@CurrentSeat() { campaignId }: Seated): Promise<OutputOf<'revokeInvite'>> {
    await this.invites.revoke(campaignId);
    return {};
  }

  @Route('previewInvite')
  async previewInvite(
    @CurrentUser() user: User | undefined,
    @Param('code') code: string,
  ): Promise<OutputOf<'previewInvite'>> {
    return accepted(await this.invites.preview(user, code));
  }

  @Route('acceptInvite')
  async acceptInvite(
    @CurrentUser() user: User,
    @Param('code') code: string,
    @Body(parsedBy(ROUTES.acceptInvite.input)) wish: InputOf<'acceptInvite'>,
  ): Promise<OutputOf<'acceptInvite'>> {
    return accepted(await this.invites.accept(user, code, wish));
  }

  @Route('leaveTable')
  async leave(@CurrentSeat() { campaignId, seatId }: Seated): Promise<OutputOf<'leaveTable'>> {
    return accepted((await this.leaving.close(campaignId, seatId, 'left')) ?? {});
  }

  @Route('removeSeat')
  async remove(
    @CurrentSeat() { campaignId }: Seated,
    @Param('seatId') seatId: string,
  ): Promise<OutputOf<'removeSeat'>> {
    return accepted((await this.leaving.close(campaignId, seatId, 'removed')) ?? {});
  }

  @Route('seatEnd')
  async seatEnd(@CurrentUser() user: User, @Param('id') campaignId: string): Promise<OutputOf<'seatEnd'>> {
    return { end: await this.leaving.endOf(user, campaignId) };
  }

  @Route('makeSeatLink')
  async makeLink(
    @CurrentSeat() caller: Seated,
    @CurrentUser() user: User,
    @Param('seatId') seatId: string,
  ): Promise<OutputOf<'makeSeatLink'>> {
    accepted(this.admission.seatLinkRefusalOf(user));
    return { code: accepted(await this.links.make(caller, seatId)) };
  }

  @Route('previewSeatLink')
  async previewLink(
    @CurrentUser() user: User | undefined,
    @Param('code') code: string,
  ): Promise<OutputOf<'previewSeatLink'>> {
    return accepted(await this.links.preview(user, code));
  }

  @Route('acceptSeatLink')
  async acceptLink(
    @CurrentUser() user: User,
    @Param('code') code: string,
  ): Promise<OutputOf<'acceptSeatLink'>> {
    return accepted(await this.links.accept(user, code));
  }
}
