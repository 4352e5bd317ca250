import { SRD, nameOf, remainderIn } from '@ai-dm/rules';
import { ROUTES, type CompendiumEntry, type InputOf, type OutputOf } from '@ai-dm/shared';
import { Controller, Param, Query } from '@nestjs/common';
import { accepted, parsedBy } from '../http/problems.ts';
import { Route } from '../http/route.ts';
import { Compendium } from './compendium.ts';
import { monsterFiguresOf } from './monster-figures.ts';

function pageOf<Entry, Item>(
  shelf: Record<string, Entry>,
  { limit, offset, language }: InputOf<'srdSpells'>,
  itemOf: (entry: Entry) => Item,
): { total: number; items: (Item & { id: string; name: string })[] } {
  const all = Object.entries(shelf).sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    total: all.length,
    items: all
      .slice(offset, offset + limit)
      .map(([id, entry]) => ({ id, name: nameOf(id, language), ...itemOf(entry) })),
  };
}

@Controller()
export class CompendiumController {
  constructor(private readonly compendium: Compendium) {}

  @Route('srdMonsters')
  monsters(
    @Query(parsedBy(ROUTES.srdMonsters.input)) query: InputOf<'srdMonsters'>,
  ): OutputOf<'srdMonsters'> {
    return pageOf(SRD.monsters, query, monsterFiguresOf);
  }

  @Route('srdSpells')
  spells(@Query(parsedBy(ROUTES.srdSpells.input)) query: InputOf<'srdSpells'>): OutputOf<'srdSpells'> {
    return pageOf(
      SRD.spells,
      query,
      ({ level, school, classes, concentration = false, ritual = false, automation, remainder }) => ({
        level,
        school,
        classes,
        concentration,
        ritual,
        automation,
        remainder: remainderIn(remainder, query.language),
      }),
    );
  }

  @Route('srdItems')
  items(@Query(parsedBy(ROUTES.srdItems.input)) { language }: InputOf<'srdItems'>): OutputOf<'srdItems'> {
    return { items: Object.keys(SRD.items).map((id) => ({ id, name: nameOf(id, language) })) };
  }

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
