import { episodesApi } from '../../../packages/api/src/index.ts';
import { generateSteps, LAST_STEP, startLiveEpisode } from '../matrix/episodes.ts';
import type { Operation } from '../matrix/operation.ts';

const AT_LAST = { node: LAST_STEP.action };

export const guidance: Operation[] = [
  {
    name: 'Report each step',
    dimension: 'steps',
    async http(context) {
      const [secret, steps] = [await startLiveEpisode(context), generateSteps(context)];
      context.startTimer();
      for (const body of steps) await context.callApi(episodesApi.step, { secret, body });
      return [await context.callApi(episodesApi.guidance, { secret }), AT_LAST];
    },
    client: async (context) => [
      await context.runInClient(
        { url: context.url, steps: generateSteps(context) },
        async ({ startEpisode }, { url, steps }) => {
          const episode = await startEpisode({ url, project: 'p' });
          for (const step of steps) await episode.step(step);
          return episode.guidance();
        },
      ),
      AT_LAST,
    ],
  },
];
