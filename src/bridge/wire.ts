export const BRIDGE_NAME = 'adivina';
export const REQUEST = 'adivina:request';
export const EVENT = 'adivina:event';
