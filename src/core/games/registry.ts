export { adivina } from './adivina';
export { ahorcado } from './ahorcado';
export { cazaletras } from './cazaletras';
export { contrarreloj } from './contrarreloj';
export { ortografia } from './ortografia';
export { rueda } from './rueda';
