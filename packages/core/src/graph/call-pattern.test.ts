import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { replayEpisode } from '../analysis/replay.ts';
import { locate } from '../guidance/locate.ts';
import { buildChainGraph } from '../testing/index.ts';
import { compileGlob, globContains, globsIntersect } from './glob.ts';
import {
  checkGraph,
  compileCallMatcher,
  escapeGlob,
  filterErrors,
  policySchema,
  splitEntryList,
} from './index.ts';

function buildGraph(chains, matches) {
  const graph = buildChainGraph(...chains);
  return { ...graph, nodes: graph.nodes.map((node) => ({ ...node, matches: matches[node.id] })) };
}

describe('a call pattern', () => {
  it.each([
    ['pytest -x', true],
    ['cd /repo && pytest -x 2>&1 | tail', true],
    ['CI=1 NAME="a b" pytest', true],
    ['if true; then pytest; fi', true],
    ['(cd repo; pytest)', true],
    ["# it's time\npytest", true],
    ["cat > a.sh <<'EOF'\nit's\nEOF\npytest", true],
    ['cat > a.sh <<EOF\npytest\nEOF', false],
    ['echo "a && pytest"', false],
    ['ls # ; pytest', false],
    ['pip install pytest', false],
    [['bash', '-lc', 'cd repo && pytest'], true],
    [['pytest', '-x'], true],
  ])('bash(pytest*) on the command %j is %s', (command, expected) => {
    expect(compileCallMatcher('bash(pytest*)')('Bash', JSON.stringify({ command }))).toBe(expected);
  });

  it.each([
    ['edit(view)', { command: 'view', path: '/a' }, true],
    ['edit(view)', { command: 'create', file_text: 'a\nview\n' }, false],
    ['edit(view)', { command: 'preview' }, false],
    ['edit(view)', { options: { command: 'view' } }, false],
    ['edit(*.p?)', { path: '/a/b.py' }, true],
    ['edit(a\\*)', { path: 'ab' }, false],
    ['edit(apple*)', 'apple 1', true],
    ['other(*)', 'apple 1', false],
  ])('%s on edit(%j) is %s', (entry, input, expected) => {
    const text = typeof input === 'string' ? input : JSON.stringify(input);
    expect(compileCallMatcher(entry)('edit', text)).toBe(expected);
  });

  it('beats a bare name, and a longer pattern beats a shorter one', () => {
    const graph = buildGraph(['Start bash git push End'], { git: ['bash(git*)'], push: ['bash(git push*)'] });
    const locateCommand = (input) => locate(graph, [{ action: 'bash', input }]).node;
    expect(['ls', 'git log', 'git add . && git push'].map(locateCommand)).toEqual(['bash', 'git', 'push']);
  });

  it('does not backtrack on a long input', () => {
    const matches = compileCallMatcher(`bash(${'*a'.repeat(40)}*z)`);
    for (const unit of ['a', 'a=b ', '<<a\n', '"', ' #'])
      expect(matches('bash', unit.repeat(100_000))).toBe(false);
  });

  it.each([
    '/^pytest/',
    'bash(^pytest)',
    'pytest*',
    'bash(pytest*',
    'bash()',
    '(ls)',
    'bash (ls)',
    'bash(ls))',
    'bash(a\\)',
  ])('%s is an error in a graph and in a policy', (entry) => {
    const policy = policySchema.parse({ checkpoints: [{ before: entry, require: 'a' }] });
    const problems = filterErrors(checkGraph(buildGraph(['Start a b End'], { b: [entry] }), policy));
    expect(problems.map(({ code }) => code)).toEqual(['malformed-pattern', 'malformed-pattern']);
  });

  it('is reported when another node takes all of its calls', () => {
    const graph = buildGraph(['Start a b c End'], {
      a: ['bash(ls*)'],
      b: ['Bash(ls*)'],
      c: ['bash(ls -l*)'],
    });
    expect(checkGraph(graph)).toMatchObject([{ code: 'ambiguous-match', node: 'b' }]);
  });

  it('keeps its commas in a list', () => {
    expect(splitEntryList('ls, bash(cut -d, *), x(\\(), y,')).toEqual([
      'ls',
      'bash(cut -d, *)',
      'x(\\()',
      'y',
    ]);
  });
});

describe('globs', () => {
  const anyGlob = fc.string({ unit: fc.constantFrom('a', 'b', '*', '?'), maxLength: 4 });
  const texts = [''];
  for (const text of texts) if (text.length < 7) texts.push(`${text}a`, `${text}b`);
  const listMatches = (glob) => new Set(texts.filter(compileGlob(glob)));

  it('match, intersect and contain as their sets of texts do', () => {
    const property = fc.property(anyGlob, anyGlob, (first, second) => {
      const [firstTexts, secondTexts] = [listMatches(first), listMatches(second)];
      const reference = new RegExp(`^${first.replaceAll('?', '.').replaceAll('*', '.*')}$`);
      expect([...firstTexts]).toEqual(texts.filter((text) => reference.test(text)));
      expect(globsIntersect(first, second)).toBe(!firstTexts.isDisjointFrom(secondTexts));
      expect(globContains(first, first)).toBe(true);
      if (globContains(first, second)) expect(firstTexts.isSupersetOf(secondTexts)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it('match any escaped text literally', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => compileGlob(escapeGlob(text))(text)),
      { seed: 1 },
    );
  });
});

describe('a policy with patterns', () => {
  const matches = { test: ['bash(*pytest -x -q*)'], push: ['bash(git push*)'] };
  const listErrorNodes = (extraMatches, policy) => {
    const graph = buildGraph(['Start other test push End'], { ...matches, other: extraMatches });
    return filterErrors(checkGraph(graph, policySchema.parse(policy))).map(({ node }) => node);
  };

  it.each([
    ['bash', []],
    ['bash(git*)', []],
    ['bash(git status --short*)', []],
    ['bash(git push --force*)', ['other']],
    ['BASH(*origin main*)', ['other']],
  ])('checks a node that matches %s before the guard', (entry, expected) => {
    for (const checkpoint of [
      { before: 'push', require: 'test' },
      { before: matches.push[0], require: matches.test[0] },
    ]) {
      expect(listErrorNodes([entry], { checkpoints: [checkpoint] })).toEqual(expected);
    }
  });

  it('guards calls that only a broader entry matches', () => {
    const checkpoints = [{ before: 'bash(rm *)', require: 'test' }];
    expect(listErrorNodes(['bash'], { checkpoints })).toEqual(['other']);
  });

  it.each([
    [
      ['ls', 'git push'],
      [false, true],
    ],
    [['git push && python -m pytest -x -q'], [true]],
    [
      ['pytest -x -q', 'git push'],
      [false, false],
    ],
  ])('flags a skipped checkpoint in a replay of %j', (commands, expected) => {
    const steps = commands.map((input) => ({ action: 'bash', input, observation: '', error: null }));
    const policy = policySchema.parse({ checkpoints: [{ before: 'push', require: 'test' }] });
    const replayed = replayEpisode(buildGraph(['Start test push End'], matches), steps, policy);
    expect(replayed.map(({ flags }) => flags.includes('skipped-checkpoint'))).toEqual(expected);
  });

  it("rejects an edit that widens the guard's pattern", () => {
    const buildWithGuard = (entry) => buildGraph(['Start test push End'], { ...matches, test: [entry] });
    const policy = policySchema.parse({ checkpoints: [{ before: 'push', require: 'test' }] });
    expect(checkGraph(buildWithGuard('bash(p*)'), policy, buildWithGuard('bash(pytest*)'))).toMatchObject([
      { code: 'checkpoint-bypassed', node: 'test' },
    ]);
  });

  it('allows the patterns that a listed tool or pattern contains', () => {
    expect(listErrorNodes(['bash(ls)'], { tools: ['bash'] })).toEqual([]);
    expect(listErrorNodes(['bash(ls)'], { tools: ['bash(git *)', 'bash(*pytest*)'] })).toEqual(['other']);
  });
});
