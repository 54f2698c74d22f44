// The games of a list's shared page. Nothing that they import may need the bridge.
export { ahorcado } from './ahorcado/page-turn';
