/** Writes src/ui/routes.ts without the schemas, which with zod would be a quarter of the table's script. */
export default async function routesLoader() {
  const { ROUTES } = await this.importModule('@ai-dm/shared');
  const addresses = Object.entries(ROUTES).map(
    ([name, { method, path, access, status, uploadKilobytes }]) => [
      name,
      { method, path, access, status, uploadKilobytes },
    ],
  );
  return `export const ROUTES = ${JSON.stringify(Object.fromEntries(addresses))};`;
}
