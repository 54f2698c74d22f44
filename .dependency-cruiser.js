/** Each layer's folders. One imports only from those that stand before it. */
const ORDER = {
  core: 'values words players storage typing tiles solver play asking spelling lists paper games any-game learning',
  renderer: 'text styles platform components play screens games app shared-page',
};

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

function orderRules(layer, order) {
  const folders = order.split(' ');
  const anyOf = (names) => `^src/${layer}/(${names.join('|')})/`;
  return [
    ...folders.map((folder, place) =>
      rule(
        'against-the-order',
        `${layer}/${folder} imports only from the folders before it.`,
        { path: anyOf([folder]) },
        { path: `^src/${layer}/[^/]+/`, pathNot: anyOf(folders.slice(0, place + 1)) },
      ),
    ),
    rule(
      'folder-has-no-place',
      'Add the new folder to ORDER in .dependency-cruiser.js.',
      { path: `^src/${layer}/[^/]+/`, pathNot: anyOf(folders) },
      {},
    ),
  ];
}

export default {
  forbidden: [
    ...Object.entries(ORDER).flatMap(([layer, order]) => orderRules(layer, order)),
    rule(
      'circle',
      'Move what both files need into a third. A route’s import() is a link, and closes no circle.',
      {},
      {
        circular: true,
        viaOnly: { dependencyTypesNot: ['dynamic-import'] },
      },
    ),
    rule(
      'game-imports-game',
      'What two games need belongs in a shared folder.',
      { path: '^src/[^/]+/games/([^/]+)/' },
      { path: '^src/[^/]+/games/[^/]+/', pathNot: '^src/[^/]+/games/$1/' },
    ),
  ],
  options: { includeOnly: '^src/', tsPreCompilationDeps: true },
};
