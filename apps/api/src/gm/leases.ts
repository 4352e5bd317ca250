import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.ts';

/** After a crash, this is how long a turn waits before another server may go on with it. */
export const LEASE_SECONDS = 6;

/** At most one runner works on a campaign. The database's clock decides, so servers need not agree on the time. */
@Injectable()
export class Leases {
  constructor(private readonly database: Database) {}

  async take(campaignId: string, leaseId: string): Promise<'taken' | 'held' | 'idle'> {
    const taken = await this.database.$executeRaw`
      UPDATE "Campaign" SET "leaseId" = ${leaseId}::uuid, "leaseUntil" = now() + make_interval(secs => ${LEASE_SECONDS})
      WHERE id = ${campaignId}::uuid AND "gmDue" AND ("leaseId" IS NULL OR "leaseUntil" < now())`;
    if (taken > 0) return 'taken';
    return (await this.database.campaign.count({ where: { id: campaignId, gmDue: true } })) > 0
      ? 'held'
      : 'idle';
  }

  async renew(campaignId: string, leaseId: string): Promise<boolean> {
    const renewed = await this.database.$executeRaw`
      UPDATE "Campaign" SET "leaseUntil" = now() + make_interval(secs => ${LEASE_SECONDS})
      WHERE id = ${campaignId}::uuid AND "leaseId" = ${leaseId}::uuid`;
    return renewed > 0;
  }

  /** `idleAt` is the seq at which the runner found nothing left to do. */
  async release(campaignId: string, leaseId: string, idleAt = -1): Promise<void> {
    await this.database.$executeRaw`
      UPDATE "Campaign" SET "leaseId" = NULL, "leaseUntil" = NULL, "gmDue" = "gmDue" AND seq <> ${idleAt}
      WHERE id = ${campaignId}::uuid AND "leaseId" = ${leaseId}::uuid`;
  }

  async due(): Promise<string[]> {
    return (await this.database.campaign.findMany({ where: { gmDue: true }, select: { id: true } })).map(
      ({ id }) => id,
    );
  }
}
