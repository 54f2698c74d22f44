// The games of a list's shared page. Nothing that they import may need the bridge.
export { adivina } from './adivina/lists/page-turn';
export { ahorcado } from './ahorcado/page-turn';
