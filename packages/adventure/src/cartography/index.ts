export * from './generate-map.ts';
export { PLACE_THEMES } from './themes.ts';
