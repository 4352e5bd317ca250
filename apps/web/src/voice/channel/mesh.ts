import { API_PREFIX, type PeerSignal } from '@ai-dm/shared';
import { post } from '../../table/live/post.ts';
import { readStored } from '../../ui/use-stored.ts';
import { Link } from './link.ts';
import { peerIdsOf, stays, type Roster } from './roster.ts';
import { Loudspeaker } from './sound.ts';
import { volumeKey, volumeOf } from './volume.ts';
import { ROUTES } from '../../ui/routes.ts';

interface Peer {
  seatId: string;
  peerId: string;
  link: Link;
  loudspeaker: Loudspeaker;
  /** The server would pass a signal to it. */
  reachable: boolean;
  missingSince?: number;
}

interface Own {
  campaignId: string;
  peerId: string;
  context: AudioContext;
  microphone: () => MediaStreamTrack | null;
  onChange: () => void;
}

/** A link to each other member of the channel. */
export class Mesh {
  readonly peers = new Map<string, Peer>();
  /** A signal may be quicker than the news that its sender has joined. */
  private readonly early = new Map<string, PeerSignal>();
  private iceServers: RTCIceServer[] = [];

  constructor(private readonly own: Own) {}

  follow(roster: Roster): void {
    this.iceServers = roster.iceServers;
    const listed = peerIdsOf(roster);
    const known = roster.online && listed.get(roster.seatId) === this.own.peerId;
    const now = performance.now();
    for (const peer of this.peers.values()) {
      const reachable = known && listed.has(peer.seatId);
      peer.missingSince = known && !reachable ? (peer.missingSince ?? now) : undefined;
      if (!stays(roster, peer, now - (peer.missingSince ?? now))) this.drop(peer);
      else if (reachable && !peer.reachable) peer.link.hurry();
      peer.reachable = reachable;
    }
    for (const [seatId, peerId] of known ? listed : [])
      if (seatId !== roster.seatId && !this.peers.has(seatId))
        this.add(seatId, peerId, roster.seatId < seatId);
  }

  readonly hear = (sent: PeerSignal): void => {
    const peer = this.peers.get(sent.seatId);
    if (peer?.peerId === sent.peerId) peer.link.hear(sent.signal);
    else this.early.set(sent.seatId, sent);
  };

  applyVolumes(): void {
    for (const { seatId, loudspeaker } of this.peers.values())
      loudspeaker.setVolume(volumeOf(readStored(volumeKey(this.own.campaignId, seatId))));
  }

  close(): void {
    for (const peer of this.peers.values()) this.drop(peer);
  }

  private add(seatId: string, peerId: string, calls: boolean): void {
    const { campaignId, context, microphone, onChange } = this.own;
    const url = API_PREFIX + ROUTES.signalPeer.path.replace(':id', campaignId);
    const loudspeaker = new Loudspeaker(context, onChange);
    const link = new Link({
      calls,
      microphone,
      onChange,
      iceServers: () => this.iceServers,
      send: (signal) => void post(url, { peerId: this.own.peerId, to: seatId, signal }),
      onTrack: (track) => {
        loudspeaker.take(track);
      },
    });
    this.peers.set(seatId, { seatId, peerId, link, loudspeaker, reachable: true });
    this.applyVolumes();
    const early = this.early.get(seatId);
    this.early.delete(seatId);
    if (early?.peerId === peerId) link.hear(early.signal);
  }

  private drop({ seatId, link, loudspeaker }: Peer): void {
    link.close();
    loudspeaker.close();
    this.peers.delete(seatId);
  }
}
