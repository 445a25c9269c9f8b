import { type EpisodeFilter, OUTSIDE_RUNS } from '@procgraph/api';
import {
  END,
  type Graph,
  getEdgeKey,
  makeEdge,
  matchAction,
  RESPOND,
  START,
  type Traversal,
} from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { Alphabet, PATH_MARKERS } from './episode-paths.ts';
import { buildSearchQuery } from './episode-words.ts';
import { createPathPredicate } from './path-predicate.ts';

export interface Filter extends EpisodeFilter {
  /** Leaves out the episodes of validation, test and safety tasks. */
  excludeHeldOut?: boolean;
}

/** The episodes that match a filter. Use it before creating another, which may redefine its SQL function. */
export interface Selection {
  /** `FROM … WHERE …`, with its values. */
  clause: string;
  values: unknown[];
  /** The id column by which rows are already ordered, so that ORDER BY needs no sort. */
  id: string;
  /** The SQL expression for an episode's path. */
  path: string;
  graph: Graph;
  alphabet: Alphabet;
}

/** Paths in which a call that matches a pattern has the letter of one of `nodes`. */
export interface PatternPaths {
  nodes: readonly string[];
  byEpisode: Map<number, { stored: string; rewritten: string }>;
}

type PathContext = Pick<Selection, 'path' | 'graph' | 'alphabet'>;

type Condition = [sql: string, ...values: unknown[]];

const EPISODES = 'episodes INDEXED BY episodes_by_project';

export function buildSelection(
  db: Db,
  project: string,
  filter: Filter,
  graph: Graph,
  patternPaths: PatternPaths | null = null,
): Selection {
  const context = {
    path: patternPaths ? definePatternPath(db, patternPaths) : 'path',
    graph,
    alphabet: new Alphabet(db, project, patternPaths?.nodes),
  };
  const search = filter.search?.trim();
  const conditions: Condition[] = [
    ['project = ?', project],
    ...(search ? [['episode_words MATCH ?', buildSearchQuery(search)] satisfies Condition] : []),
    ...buildColumnConditions(filter),
    ...buildActionConditions(filter, context),
    ...buildGraphConditions(db, filter, context),
  ];
  const from = search ? `episode_words CROSS JOIN ${EPISODES} ON id = episode_words.rowid` : EPISODES;
  return {
    clause: `FROM ${from} WHERE ${conditions.map(([sql]) => sql).join(' AND ')}`,
    values: conditions.flatMap(([, ...values]) => values),
    id: search ? 'episode_words.rowid' : 'id',
    ...context,
  };
}

function definePatternPath(db: Db, { byEpisode }: PatternPaths): string {
  db.connection.function('pattern_path', (id, path) => {
    const cached = byEpisode.get(Number(id));
    return cached && cached.stored === path ? cached.rewritten : path;
  });
  return 'pattern_path(id, path)';
}

function* buildColumnConditions(filter: Filter): Generator<Condition> {
  const { minScore, maxScore, scored, source, version, run, excludeHeldOut } = filter;
  if (minScore !== undefined) yield ['score >= ?', minScore];
  if (maxScore !== undefined) yield ['score <= ?', maxScore];
  if (scored) yield [scored === 'yes' ? 'score IS NOT NULL' : 'score IS NULL'];
  if (source) yield source === OUTSIDE_RUNS ? ['run IS NULL'] : ['source = ?', source];
  // A run's "no graph" episodes name the version that they are compared with, which did not guide them.
  if (version !== undefined) yield ["version = ? AND mode IS NOT 'none'", version];
  if (run !== undefined) yield ['run = ?', run];
  const { model, since, until, rollout, arm } = filter;
  if (model !== undefined) yield ['+id IN (SELECT episode FROM episode_texts WHERE model = ?)', model];
  if (since) yield ['startedAt >= ?', Date.parse(since)];
  if (until) yield ['startedAt <= ?', Date.parse(until.includes('T') ? until : `${until}T23:59:59.999Z`)];
  if (rollout !== undefined) yield ['rollout = ?', rollout];
  if (arm) yield ['arm = ?', arm];
  if (excludeHeldOut) yield ["coalesce(split, 'train') = 'train'"];
}

function* buildActionConditions(
  { from, to, action, miss }: Filter,
  { path, graph, alphabet }: PathContext,
): Generator<Condition> {
  const getLetters = (name: string): string => alphabet.findLetters((each) => each === name);
  if (action !== undefined) yield buildLetterCondition(path, [getLetters(action)]);
  if (from !== undefined || to !== undefined) {
    const calls = `replace(replace(${path}, '${PATH_MARKERS.reply}', ''), '${PATH_MARKERS.parallel}', '')`;
    const sides = [
      from === undefined ? [] : getLetters(from) + (from === START ? PATH_MARKERS.start : ''),
      to === undefined ? [] : getLetters(to) + (to === END ? PATH_MARKERS.end : ''),
    ].flat();
    // A cheap prefilter: most paths lack one of the two letters.
    for (const side of sides) yield buildLetterCondition(path, [side]);
    yield buildLetterCondition(calls, sides);
  }
  if (miss) {
    const [sql, ...values] = buildLetterCondition(path, [
      alphabet.findLetters((each) => each !== RESPOND && !matchAction(graph, each)),
    ]);
    yield [miss === 'yes' ? sql : `NOT ${sql}`, ...values];
  }
}

function* buildGraphConditions(
  db: Db,
  { node, edge }: Filter,
  { path, graph, alphabet }: PathContext,
): Generator<Condition> {
  const buildPathCondition = (name: string, touches: (traversal: Traversal) => boolean): Condition => {
    const predicate = createPathPredicate(graph, alphabet, touches);
    db.connection.function(name, (text) => Number(predicate(String(text))));
    return [`${name}(${path})`];
  };
  if (node !== undefined) yield buildPathCondition('visits_node', ({ nodes }) => nodes.includes(node));
  if (edge !== undefined) {
    yield buildPathCondition('takes_edge', ({ edges, ghosts }) =>
      [...edges, ...ghosts.map(({ source, target }) => makeEdge(source, target))].some(
        (each) => getEdgeKey(each) === edge,
      ),
    );
  }
}

/** Matches one letter of each set, adjacent and in order. No letter or marker is a GLOB metacharacter. */
function buildLetterCondition(text: string, sets: readonly string[]): Condition {
  if (sets.includes('')) return ['FALSE'];
  if (sets.every((letters) => letters.length === 1)) return [`instr(${text}, ?)`, sets.join('')];
  return [`${text} GLOB ?`, `*${sets.map((letters) => `[${letters}]`).join('')}*`];
}
