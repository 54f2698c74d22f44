const KNOWN_HOSTS = ['dle.rae.es', 'es.wiktionary.org', 'creativecommons.org'];

/** The address to hand to the player's browser, or null when it is not one of ours to open. */
export function allowedLink(address: string): string | null {
  try {
    const { protocol, host, username, password, href } = new URL(address);
    return protocol === 'https:' && KNOWN_HOSTS.includes(host) && !username && !password
      ? href
      : null;
  } catch {
    return null;
  }
}
