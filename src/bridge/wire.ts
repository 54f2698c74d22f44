export const BRIDGE_NAME = 'adivina';
export const REQUEST = 'adivina:request';
export const EVENT = 'adivina:event';

/** The function that main calls in the hidden window from which it prints. */
export const DRAW_SHEET = 'drawSheet';
