/** Five secrets that differ in one letter, and two other words that tell them all apart. */
const SECRETS = ['canta', 'manta', 'santa', 'tanta', 'yanta'];

export const smallLists = (changes = {}) => ({
  accepted: [...SECRETS, 'cimas', 'mayos', 'yemas', 'fuego', 'libro', 'niños', 'pinta'],
  secrets: SECRETS,
  common: ['libro', 'santa', 'fuego'],
  offensive: [],
  ...changes,
});
