import type { Draft, DraftChange } from '@procgraph/api';
import { type Graph, getErrorMessage, type MergeConflict, UserError } from '@procgraph/core';
import { createStore, type StoreApi } from 'zustand';
import type { Backups } from './draft-backup.ts';
import {
  type DraftContent,
  isSameContent,
  type MergeChoices,
  mergeContent,
  toContent,
  toDraftChange,
} from './draft-content.ts';
import { applyHistoryStep, createHistory, type DraftHistory, recordChange } from './draft-history.ts';

/** Saves are debounced by `SAVE_DEBOUNCE_MS`, for at most `MAX_WAIT_MS`. */
const SAVE_DEBOUNCE_MS = 400;
const MAX_WAIT_MS = 3000;
const RETRY_DELAY_MS = 1500;

/** An imported, seeded or reopened graph that the editor has not yet applied to the draft. */
export interface PendingGraph {
  graph: Graph;
  /** Completes "Drafted from …". */
  source: string;
  /** The graph that `graph` was derived from, if any. */
  ancestor?: Graph;
  notes?: readonly string[];
}

export interface DraftState extends DraftHistory {
  /** The last known server copy. There are no unsaved edits while `content === saved`. */
  saved: DraftContent;
  revision: number;
  /** The server's copy, while it conflicts with `content`. Nothing is sent until that is resolved. */
  conflicting: { content: DraftContent; revision: number } | null;
  /** Why the last save failed. */
  failure: string | null;
  pendingGraph: PendingGraph | null;
  /** The message for the next version. It outlives the save dialog, so cancelling does not lose it. */
  message: string;
}

export interface DraftServer {
  get(): Promise<Draft>;
  save(change: DraftChange): Promise<{ revision: number }>;
}

/** A project's draft in this tab: its undo history, and its synchronization with the server. */
export class DraftStore {
  readonly state: StoreApi<DraftState>;
  readonly #server: DraftServer;
  readonly #backups: Backups;
  #queue: Promise<void> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #deadline: number | null = null;
  #sent: DraftContent | null = null;
  #isStale = false;
  #reportedRevision: number;

  constructor(draft: Draft, server: DraftServer, backups: Backups) {
    const saved = toContent(draft);
    const { revision } = draft;
    this.state = createStore<DraftState>(() => ({
      ...createHistory(saved),
      saved,
      revision,
      conflicting: null,
      failure: null,
      pendingGraph: null,
      message: '',
    }));
    this.#reportedRevision = revision;
    this.#server = server;
    this.#backups = backups;
    this.#recoverBackup();
  }

  get content(): DraftContent {
    return this.state.getState().content;
  }

  /** Applies `change` as one undo step. Consecutive changes with the same `field` are coalesced. */
  change(change: Partial<DraftContent>, field?: string): void {
    const typing = field === undefined ? null : { field, at: Date.now() };
    this.#updateState(recordChange(this.state.getState(), { ...this.content, ...change }, typing));
  }

  /** Returns the parts of the step that were skipped, because they were changed elsewhere since. */
  undo(): MergeConflict[] {
    return this.#applyStep('undos');
  }

  redo(): MergeConflict[] {
    return this.#applyStep('redos');
  }

  /** Stores a graph for the editor to apply, or clears it with null. */
  setPendingGraph(pendingGraph: PendingGraph | null): void {
    this.state.setState({ pendingGraph });
  }

  setMessage(message: string): void {
    this.state.setState({ message });
  }

  /** Resolves the conflict with `conflicting`. */
  resolveConflict(choices: MergeChoices): void {
    const { conflicting } = this.state.getState();
    if (conflicting) this.#receiveContent(conflicting.content, conflicting.revision, choices);
  }

  /** Saves immediately. With `fetch`, also merges the server's changes. The promise never rejects. */
  sync({ fetch = false } = {}): Promise<void> {
    clearTimeout(this.#timer);
    this.#deadline = null;
    this.#queue = this.#queue.then(() => this.#synchronize(fetch));
    return this.#queue;
  }

  /** Fetches the draft, unless this tab already has `revision` or a later one. */
  async handleRevision(revision: number): Promise<void> {
    await this.#queue;
    // A report can lag this tab's next save. A revision goes down only when a backup is restored.
    const isKnown = revision >= this.#reportedRevision && revision <= this.state.getState().revision;
    this.#reportedRevision = revision;
    if (!isKnown) await this.sync({ fetch: true });
  }

  /** Keeps unsaved edits in the browser. False if they would be lost with the tab. */
  backUp(): boolean {
    const { content, saved } = this.state.getState();
    return this.#backups.save(content === saved ? null : { content, saved, sent: this.#sent });
  }

  async #synchronize(fetch: boolean): Promise<void> {
    this.#isStale ||= fetch;
    // An edit or an undo may have ended the conflict.
    this.resolveConflict(new Map());
    try {
      if (!this.#isStale) await this.#pushContent();
      while (this.#isStale) {
        const draft = await this.#server.get();
        this.#isStale = false;
        this.#receiveContent(toContent(draft), draft.revision);
        await this.#pushContent();
      }
      this.state.setState({ failure: null });
    } catch (error) {
      this.state.setState({ failure: getErrorMessage(error) });
      if (!(error instanceof UserError)) this.#scheduleSync(RETRY_DELAY_MS);
      // The save may have succeeded without a response, so fetch before the next one.
      this.#isStale = true;
    }
    const { content, saved, failure, conflicting } = this.state.getState();
    if (content === saved || failure || conflicting) this.backUp();
    if (content === saved) this.#recoverBackup();
  }

  async #pushContent(): Promise<void> {
    const { content, saved, revision, conflicting } = this.state.getState();
    if (content === saved || conflicting) return;
    this.#sent = content;
    try {
      this.state.setState({
        ...(await this.#server.save({ ...toDraftChange(content), revision })),
        saved: content,
      });
    } catch (error) {
      if (!(error instanceof UserError && error.code === 'conflict')) throw error;
      this.#isStale = true;
    }
    this.#sent = null;
  }

  #receiveContent(theirs: DraftContent, revision: number, choices?: MergeChoices): void {
    const state = this.state.getState();
    if (revision === state.revision) return;
    this.#backups.discardSaved(theirs);
    const sent = this.#sent;
    const saved = sent && isSameContent(sent, theirs) ? sent : state.saved;
    this.#sent = null;
    const { content, conflicts } = mergeContent(saved, state.content, theirs, choices);
    if (conflicts.length > 0) this.state.setState({ saved, conflicting: { content: theirs, revision } });
    else this.#updateState({ content, saved: theirs, revision, conflicting: null, typing: null });
  }

  /** Merges the unsaved edits of a closed tab. */
  #recoverBackup(): void {
    const backup = this.#backups.claimBackup();
    if (!backup) return;
    const { saved, revision } = this.state.getState();
    this.#sent = backup.sent;
    this.state.setState({ content: backup.content, saved: backup.saved, revision: -1 });
    this.#receiveContent(saved, revision);
  }

  #applyStep(stack: 'undos' | 'redos'): MergeConflict[] {
    const { history, skipped } = applyHistoryStep(this.state.getState(), stack);
    this.#updateState(history);
    return skipped;
  }

  #updateState(state: Partial<DraftState>): void {
    this.state.setState(state);
    this.#scheduleSync(SAVE_DEBOUNCE_MS);
  }

  #scheduleSync(delay: number): void {
    this.#deadline ??= Date.now() + MAX_WAIT_MS;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), Math.min(delay, this.#deadline - Date.now()));
  }
}
