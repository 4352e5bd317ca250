import { URLSearchParams } from 'node:url';
import svgpath from 'svgpath';

/**
 * Makes a module of one icon, which next.config.ts asks for by importing this file with `?icon=<set>/<name>`.
 * A set is one module otherwise, so every page would load the icons of all pages.
 */
export default async function iconLoader() {
  const [set, name] = new URLSearchParams(this.resourceQuery).get('icon').split('/');
  const { [name]: icon } = await import(`react-icons/${set}`);
  if (!icon) throw new Error(`react-icons/${set} has no ${name}.`);
  // The game icons are 512 units wide, so fractions show at no size that we use, and are over half of their weight.
  const whole = (path) => svgpath(path).rel().round(0).toString();
  const code = set === 'gi' ? String(icon).replaceAll(/(?<="d":")[^"]+/g, whole) : icon;
  return `import { GenIcon } from 'react-icons/lib';\nexport default ${code}`;
}
