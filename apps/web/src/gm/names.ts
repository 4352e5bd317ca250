import type { View } from '@ai-dm/shared';

export function seatLabel({ party }: View, { id, name }: { id: string; name: string }): string {
  const hero = party.heroes.find(({ ownerId }) => ownerId === id);
  return hero ? `${name} (${hero.name})` : name;
}

export const heroNames = ({ party }: View, ids: string[]): string[] =>
  party.heroes.flatMap(({ id, name }) => (ids.includes(id) ? name : []));
