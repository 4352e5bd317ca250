import { randomBytes } from 'node:crypto';
import { refuse, type Refusal } from '@ai-dm/shared';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.ts';
import type { User } from '../generated/client.ts';
import { Config } from '../settings/config.ts';
import { digestOf } from './accounts.ts';

const TURNED_AWAY = {
  invite: refuse('invitation-needed', 'This server is by invitation only. Send a valid `invitation`.'),
  closed: refuse('registration-closed', 'This server takes no new players.'),
};
const OWNER_NEEDED = refuse(
  'owner-needed',
  'On this server only the owner makes seat links. An account can sign in on any device.',
);

/** Who may become a user. Those who are one already are never asked again. */
@Injectable()
export class Admission {
  constructor(
    private readonly database: Database,
    private readonly config: Config,
  ) {}

  /** No code is used up here. The owner's and a seat link's are by the request that follows. */
  async refusalOf(code = ''): Promise<Refusal | undefined> {
    const { REGISTRATION } = this.config.settings;
    if (REGISTRATION === 'open') return undefined;
    const admitted =
      /^[\w-]+$/.test(code) &&
      ((await this.isOwners(code)) ||
        (await this.isSeatLink(code)) ||
        (REGISTRATION === 'invite' && (await this.isInvitation(code))));
    return admitted ? undefined : TURNED_AWAY[REGISTRATION];
  }

  /** A seat link lets a new device in, so on a closed server it is the owner's to give. */
  seatLinkRefusalOf({ owner }: User): Refusal | undefined {
    return this.config.settings.REGISTRATION === 'closed' && !owner ? OWNER_NEEDED : undefined;
  }

  async invitation(): Promise<string | null> {
    return (await this.database.server.findFirst())?.invitation ?? null;
  }

  async renewInvitation(): Promise<string> {
    const invitation = randomBytes(16).toString('base64url');
    await this.database.changeServer({ invitation });
    return invitation;
  }

  revokeInvitation(): Promise<void> {
    return this.database.changeServer({ invitation: null });
  }

  private async isOwners(code: string): Promise<boolean> {
    return (await this.database.server.count({ where: { ownerCodeHash: digestOf(code) } })) > 0;
  }

  private async isSeatLink(code: string): Promise<boolean> {
    const where = { hash: digestOf(code), expiresAt: { gt: new Date() } };
    return (await this.database.seatLink.count({ where })) > 0;
  }

  private async isInvitation(code: string): Promise<boolean> {
    const counts = await Promise.all([
      this.database.server.count({ where: { invitation: code } }),
      this.database.invite.count({ where: { code } }),
    ]);
    return counts.some((count) => count > 0);
  }
}
