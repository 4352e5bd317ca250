/** As a `ref`, it brings its element into view: a long one from its start. */
export function scrollTo(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: element.offsetHeight > innerHeight / 2 ? 'start' : 'center' });
}
