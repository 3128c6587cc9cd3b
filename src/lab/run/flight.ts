/** The moves of one of the analyses' players. */
export interface Flight {
  /** Whose they are: "the solver". */
  readonly pilot: string;
  readonly inputs: Uint32Array;
  /** The hits that counted against it. */
  readonly hits?: readonly { readonly tick: number; readonly unfair: boolean }[];
}
