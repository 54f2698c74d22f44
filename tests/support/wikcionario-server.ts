import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** Synthetic: written for these tests, in the layout of Wikcionario's extracts. */
export const syntheticExtract = (word) => `
== Español ==

=== Etimología 1 ===
Inventada para las pruebas.

==== Sustantivo femenino ====
${word} ¦ plural: ${word}s

1 Geografía
Primera acepción de prueba de ${word}1 [cita requerida].
Ámbito: ?
Sinónimos: muestra, ensayo.
Ejemplo: 
2
Acepción con <img src=x onerror="document.title='roto'"> dentro.
3
Acepción grosera de prueba.
Uso: coloquial, malsonante

==== Locuciones ====
1
Esto no es una acepción.

=== Etimología 2 ===

==== Forma verbal ====
1
Tercera persona del singular (él, ella) del presente de indicativo de probar.

== Gallego ==

=== Sustantivo ===
1
Acepción de otra lengua.
`;

export const pageReply = (title, extract = syntheticExtract(title)) =>
  JSON.stringify({ query: { pages: { 7: { pageid: 7, ns: 0, title, extract } } } });

/** A real server on loopback. Replace `respond` to change what it does. */
export async function startWikcionario() {
  const requests = [];
  const handle = {
    requests,
    url: '',
    respond: (response, title) => response.end(pageReply(title)),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer((request, response) => {
    const query = Object.fromEntries(new URL(request.url, 'http://127.0.0.1').searchParams);
    requests.push({ query, agent: request.headers['user-agent'] });
    handle.respond(response, query.titles);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  handle.url = `http://127.0.0.1:${server.address().port}/w/api.php`;
  onTestFinished(handle.stop);
  return handle;
}
