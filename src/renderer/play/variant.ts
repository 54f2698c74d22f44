import type { TemplateResult } from 'lit';

/** What a game offers under «Variantes». */
export interface Variant {
  name: string;
  /** A sentence on what is different. */
  detail: string;
  /** The name of its page of help. */
  help: string;
  load(): Promise<VariantParts>;
}

export interface VariantParts {
  /** The same, in a few tiles. */
  picture: TemplateResult;
  /** Its options and «Empezar». */
  start: TemplateResult;
  statistics: TemplateResult;
}
