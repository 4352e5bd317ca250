/** Node wants `with { type: 'json' }` on an import of messages. In the bundle they are compiled, and no longer JSON. */
export default function attributesLoader(source) {
  return source.replaceAll(" with { type: 'json' }", '');
}
