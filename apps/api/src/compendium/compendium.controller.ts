import { ROUTES, type CompendiumEntry, type InputOf, type OutputOf } from '@ai-dm/shared';
import { Controller, Param, Query } from '@nestjs/common';
import { accepted, parsedBy } from '../http/problems.ts';
import { Route } from '../http/route.ts';
import { Compendium } from './compendium.ts';

@Controller()
export class CompendiumController {
  constructor(private readonly compendium: Compendium) {}

  @Route('searchCompendium')
  search(
    @Query(parsedBy(ROUTES.searchCompendium.input)) query: InputOf<'searchCompendium'>,
  ): Promise<OutputOf<'searchCompendium'>> {
    return this.compendium.search(query);
  }

  @Route('compendiumEntry')
  async entry(
    @Param('id') id: string,
    @Query(parsedBy(ROUTES.compendiumEntry.input)) { language }: InputOf<'compendiumEntry'>,
  ): Promise<CompendiumEntry> {
    return accepted(await this.compendium.entry(id, language));
  }
}
