import { refuse, ROUTES, serviceKeyOf, type Account, type InputOf, type OutputOf } from '@ai-dm/shared';
import { Body, Controller, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { User } from '../generated/client.ts';
import { accepted, parsedBy, Refused } from '../http/problems.ts';
import { RateLimits } from '../http/rate-limits.ts';
import { bearerOf, CurrentUser, Route } from '../http/route.ts';
import { Config } from '../settings/config.ts';
import { Accounts, digestOf } from './accounts.ts';
import { Ownership } from './ownership.ts';

const accountOf = ({ name, email, guest, owner }: User): Account => ({ name, email, guest, owner });

@Controller()
export class AuthController {
  constructor(
    private readonly accounts: Accounts,
    private readonly ownership: Ownership,
    private readonly limits: RateLimits,
    private readonly config: Config,
  ) {}

  @Route('guest')
  async guest(@Body(parsedBy(ROUTES.guest.input)) { name }: InputOf<'guest'>): Promise<OutputOf<'guest'>> {
    return { token: await this.accounts.startGuest(name) };
  }

  @Route('signIn')
  async signIn(
    @Body(parsedBy(ROUTES.signIn.input)) input: InputOf<'signIn'>,
    @CurrentUser() caller: User | undefined,
    @Res({ passthrough: true }) response: Response,
  ): Promise<OutputOf<'signIn'>> {
    await this.limits.countSignIn(input.email, response);
    return { token: accepted(await this.accounts.signIn(input, caller)) };
  }

  @Route('oauth')
  async oauth(
    @Body(parsedBy(ROUTES.oauth.input)) input: InputOf<'oauth'>,
    @CurrentUser() caller: User | undefined,
  ): Promise<OutputOf<'oauth'>> {
    const secret = this.config.settings.AUTH_SECRET;
    // Comparing digests gives away nothing of the key through timing.
    if (!secret || digestOf(input.serviceKey) !== digestOf(await serviceKeyOf(secret)))
      throw new Refused(refuse('forbidden', 'Only the web app may vouch for an identity.'));
    return { token: await this.accounts.signInByIdentity(input, caller) };
  }

  @Route('register')
  async register(
    @Body(parsedBy(ROUTES.register.input)) input: InputOf<'register'>,
    @CurrentUser() user: User,
  ): Promise<Account> {
    return accountOf(accepted(await this.accounts.register(user, input)));
  }

  @Route('claimOwner')
  async claimOwner(
    @Body(parsedBy(ROUTES.claimOwner.input)) { code }: InputOf<'claimOwner'>,
    @CurrentUser() user: User,
  ): Promise<Account> {
    return accountOf(accepted(await this.ownership.claim(user, code)));
  }

  @Route('signOut')
  async signOut(@Req() request: Request): Promise<OutputOf<'signOut'>> {
    await this.accounts.revoke(bearerOf(request) ?? '');
    return {};
  }

  @Route('me')
  me(@CurrentUser() user: User): Account {
    return accountOf(user);
  }
}
