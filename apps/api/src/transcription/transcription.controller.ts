import { ROUTES, type OutputOf, type VoiceServices } from '@ai-dm/shared';
import { Body, Controller, UploadedFile, UseInterceptors } from '@nestjs/common';
import type { z } from 'zod';
import type { User } from '../generated/client.ts';
import { AccessGuard } from '../http/access.guard.ts';
import { accepted, parsedBy } from '../http/problems.ts';
import { Abandoned, CurrentSeat, CurrentUser, Route, type Seated } from '../http/route.ts';
import { Models } from '../models/models.ts';
import { Config } from '../settings/config.ts';
import { iceServersFor } from '../voice-channel/ice-servers.ts';
import type { Clip } from './clip.ts';
import { ClipsInFlight } from './clips-in-flight.ts';
import { Transcriber } from './transcriber.ts';

const { formFields } = ROUTES.transcribe;

@Controller()
export class TranscriptionController {
  constructor(
    private readonly config: Config,
    private readonly guard: AccessGuard,
    private readonly models: Models,
    private readonly transcriber: Transcriber,
  ) {}

  @Route('voiceServices')
  async services(@CurrentSeat() { campaignId, seatId }: Seated): Promise<VoiceServices> {
    const { TTS_BASE_URL, TTS_VOICES } = this.config.settings;
    const models = await this.models.ofTable(campaignId);
    const service = this.transcriber.serviceOf(models);
    return {
      transcription: service ? { provider: service.provider } : null,
      speech: TTS_BASE_URL && models.admitted ? { voices: TTS_VOICES.length } : null,
      iceServers: iceServersFor(seatId, this.config.settings),
    };
  }

  @Route('transcribe')
  @UseInterceptors(ClipsInFlight)
  async transcribe(
    @CurrentUser() user: User,
    @UploadedFile() clip: Clip | undefined,
    @Body(parsedBy(formFields)) { campaignId, language }: z.infer<typeof formFields>,
    @Abandoned() signal: AbortSignal,
  ): Promise<OutputOf<'transcribe'>> {
    const seat = campaignId ? await this.guard.seatOf(user.id, campaignId, ROUTES.transcribe) : undefined;
    return { text: accepted(await this.transcriber.hear(clip, { user, seat, language, signal })) };
  }
}
