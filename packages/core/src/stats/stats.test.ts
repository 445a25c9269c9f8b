import { describe, expect, it } from 'vitest';
import { createSeededRandom } from '../random.ts';
import { computeDifferenceInterval, computeMeanInterval, mean } from './index.ts';

const repeatValue = (value, count) => Array(count).fill(value);
const buildCloseMatchers = (values) => values.map((value) => expect.closeTo(value, 10));

describe('against SciPy', () => {
  it('norm.interval of the padded samples', () => {
    expect(
      computeDifferenceInterval([...repeatValue(1, 6), ...repeatValue(-1, 2), ...repeatValue(0, 12)]),
    ).toEqual(buildCloseMatchers([-0.07442349272109411, 0.43805985635745776]));
    expect(computeDifferenceInterval([0.1, 0.25, -0.3, 0, 0.6, 0.05])).toEqual(
      buildCloseMatchers([-0.20890911731061815, 0.38390911731061816]),
    );
    expect(computeMeanInterval([...repeatValue(1, 17), ...repeatValue(0, 3)])).toEqual(
      buildCloseMatchers([0.6291892403575442, 0.9541440929757891]),
    );
  });
});

describe('the interval of a paired difference', () => {
  const drawPassFailDifference = (random, better, worse) => {
    const draw = random();
    return draw < better ? 1 : draw < better + worse ? -1 : 0;
  };
  const scenarios = {
    'a rare gain': [0.05, (random) => drawPassFailDifference(random, 0.05, 0)],
    'a noisy loss': [-0.1, (random) => drawPassFailDifference(random, 0.15, 0.25)],
    'no difference': [0, (random) => drawPassFailDifference(random, 0.2, 0.2)],
    'graded scores': [0.1, (random) => 0.2 + 0.8 * random() - random()],
  };

  it.each(Object.entries(scenarios))(
    'covers the truth about 95%% of the time or more, for %s',
    (name, [truth, draw]) => {
      for (const tasks of [10, 20, 100]) {
        const random = createSeededRandom(`${name} ${tasks}`);
        const covered = Array.from({ length: 2000 }, () => {
          const [low, high] = computeDifferenceInterval(Array.from({ length: tasks }, () => draw(random)));
          return Number(low <= truth && truth <= high);
        });
        expect(mean(covered), `${tasks} tasks`).toBeGreaterThan(0.93);
      }
    },
  );

  it('has width even when every task ties', () => {
    const [low, high] = computeDifferenceInterval(repeatValue(0, 20));
    expect([low < -0.05, high > 0.05]).toEqual([true, true]);
  });
});
