/** One action of the agent. */
export interface StepReport {
  /** A tool's name, or `respond` for a plain reply. */
  action: string;
  input?: unknown;
  /** The tool's result, or what the user said next. */
  observation?: unknown;
  /** Why the call failed, if it did. */
  error?: unknown;
  /** True if the call was made in the same decision as the previous step. */
  parallel?: boolean;
}

export interface Guidance {
  /** The text to show the model before its next decision. Empty when the graph has no text here. */
  text: string;
  /** The located node. Null when the last action matches no node. */
  node: string | null;
  match: 'start' | 'exact' | 'alias' | 'held' | 'miss';
  /** The graph's version, when a server guides. */
  version?: number | null;
  /** Set when the guide model failed and the graph's own text was served. */
  failure?: string;
}

export interface Tokens {
  inputTokens: number;
  outputTokens: number;
}

/** The source of guidance for the middleware: an `Episode` or a `GraphGuide`. */
export interface Guide {
  /** Takes all steps of a conversation, and returns the guidance for the next decision. */
  after(steps: readonly StepReport[], task?: string): Guidance | Promise<Guidance>;
  /** Records the model's decision. */
  replied?(steps: readonly StepReport[], tokens?: Tokens): Promise<void>;
}
