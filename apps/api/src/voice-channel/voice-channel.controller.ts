import { refuse, ROUTES, VOICE_LIMITS, type InputOf, type OutputOf } from '@ai-dm/shared';
import { Body, Controller } from '@nestjs/common';
import { GameLog } from '../game/game-log.ts';
import { parsedBy, Refused } from '../http/problems.ts';
import { CurrentSeat, Route, type Seated } from '../http/route.ts';
import { Broadcast } from '../stream/broadcast.ts';
import type { Attendance } from '../stream/signals.ts';
import { claimedLater, isOn, supersedes, Voices } from '../stream/voices.ts';

/** No server's clock is further ahead, and a page that takes over needs a greater claim still. */
const MOST_AHEAD_MS = 86_400_000;
const FULL = refuse(
  'channel-full',
  `The voice channel holds ${VOICE_LIMITS.members} people, and is full.`,
  VOICE_LIMITS.members,
);

/** Two servers may each give the last place away at once. The latest claim then loses it at its next beat. */
function hasRoom(newcomer: Attendance, members: Attendance[]): boolean {
  const others = members.filter(({ seatId }) => seatId !== newcomer.seatId);
  const ahead =
    others.length < members.length ? others.filter((other) => claimedLater(newcomer, other)) : others;
  return ahead.length < VOICE_LIMITS.members;
}

@Controller()
export class VoiceChannelController {
  constructor(
    private readonly games: GameLog,
    private readonly voices: Voices,
    private readonly broadcast: Broadcast,
  ) {}

  @Route('attendVoice')
  async attend(
    @CurrentSeat() { campaignId, seatId }: Seated,
    @Body(parsedBy(ROUTES.attendVoice.input)) { claim, revision = 0, ...voice }: InputOf<'attendVoice'>,
  ): Promise<OutputOf<'attendVoice'>> {
    const seated = await this.seatedAt(campaignId);
    const held = seated.find((other) => other.seatId === seatId) ?? null;
    const latest = held?.claim ?? 0;
    // The clock keeps the order of claims through a restart.
    const fresh = isOn(voice) ? Math.max(Date.now(), latest + 1) : latest;
    const next = {
      seatId,
      voice,
      revision,
      claim: claim === undefined ? fresh : Math.min(claim, Date.now() + MOST_AHEAD_MS),
    };
    const rival = held !== null && held.voice.peerId !== voice.peerId;
    if (rival && isOn(held.voice) && !isOn(voice)) return { claim: null };
    if (!supersedes(next, held)) return { claim: rival ? null : latest };
    const members = seated.filter((other) => other.voice.channel);
    if (voice.channel && !hasRoom(next, members)) throw new Refused(FULL);
    await this.voices.set(campaignId, next);
    return { claim: next.claim };
  }

  @Route('signalPeer')
  async signal(
    @CurrentSeat() { campaignId, seatId }: Seated,
    @Body(parsedBy(ROUTES.signalPeer.input)) { peerId, to, signal }: InputOf<'signalPeer'>,
  ): Promise<OutputOf<'signalPeer'>> {
    const members = (await this.seatedAt(campaignId)).filter(({ voice }) => voice.channel);
    const relayed =
      to !== seatId &&
      members.some((own) => own.seatId === seatId && own.voice.peerId === peerId) &&
      members.some((other) => other.seatId === to);
    if (relayed)
      this.broadcast.emit(campaignId, { type: 'peer', to, sent: { type: 'signal', seatId, peerId, signal } });
    return { relayed };
  }

  /** The guard has just loaded the state, so this asks the database nothing. */
  private async seatedAt(campaignId: string): Promise<Attendance[]> {
    const { seats } = (await this.games.load(campaignId, 0)).state.table;
    return this.voices.all(campaignId).filter(({ seatId }) => seatId in seats);
  }
}
