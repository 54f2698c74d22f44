export const PAPER_SIZES = ['A4', 'Letter'] as const;
export type PaperSize = (typeof PAPER_SIZES)[number];

const LETTER_COUNTRIES = 'BZ CA CL CO CR DO GT HN MX NI PA PH PR SV US VE'.split(' ');

/** What a photocopier is loaded with, by ISO country code. */
export const usualPaperIn = (country: string): PaperSize =>
  LETTER_COUNTRIES.includes(country) ? 'Letter' : 'A4';
