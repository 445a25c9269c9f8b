import {
  type ConnectionMethod,
  createSnippet,
  quoteShellArgument,
  SAMPLE_TASK,
  type Snippet,
  type SnippetValues,
  TOKEN_VARIABLE,
} from './snippet.ts';

const MESSAGES = `[{"role": "user", "content": "${SAMPLE_TASK}"}]`;
const KEY_COMMENT = "Procgraph holds the model's key";
const SCORING_NOTE = 'You can also score an episode on its page, or many from a CSV of episode numbers.';

function getBaseUrl({ origin, project, model }: SnippetValues): string {
  return `${origin}/proxy/${encodeURIComponent(project)}/${encodeURIComponent(model)}/v1`;
}

function getPythonKey({ needsToken }: SnippetValues): string {
  return needsToken ? `os.environ["${TOKEN_VARIABLE}"]` : '"unused"';
}

interface SdkCall {
  provider?: Snippet['provider'];
  module: string;
  client: string;
  method: string;
  /** The path to the reply's text. */
  text: string;
  maxTokens?: number;
}

const OPENAI: SdkCall = {
  module: 'openai',
  client: 'OpenAI',
  method: 'chat.completions',
  text: 'choices[0].message.content',
};
const ANTHROPIC: SdkCall = {
  provider: 'anthropic',
  module: 'anthropic',
  client: 'Anthropic',
  method: 'messages',
  text: 'content',
  maxTokens: 1024,
};

function buildPythonScoring(headers: string): string {
  return `# When you know the outcome, score the episode through the URL of its latest response.
episode_url = ${headers}["x-procgraph-episode-url"]
urlopen(f"{episode_url}/finish", b'{"score": 1}')`;
}

function buildPythonImports({ needsToken }: SnippetValues): string {
  return `${needsToken ? 'import os\n' : ''}from urllib.request import urlopen\n`;
}

function createPythonSnippet(
  name: string,
  call: SdkCall,
  buildAddress = (url: string) => `base_url="${url}"`,
): Snippet {
  const { provider, module, client, method, text, maxTokens } = call;
  const buildCode = (values: SnippetValues): string => `${buildPythonImports(values)}
from ${module} import ${client}

client = ${client}(
    ${buildAddress(getBaseUrl(values))},
    api_key=${getPythonKey(values)},  # ${KEY_COMMENT}
)
response = client.${method}.with_raw_response.create(
    model=${JSON.stringify(values.model)},${maxTokens ? `\n    max_tokens=${maxTokens},` : ''}
    messages=${MESSAGES},
)
print(response.parse().${text})

${buildPythonScoring('response.headers')}`;
  return { ...createSnippet(name, buildCode, SCORING_NOTE), provider };
}

function createTypeScriptSnippet(name: string, call: SdkCall): Snippet {
  const { provider, module, client, method, text, maxTokens } = call;
  const buildCode = (values: SnippetValues): string => `import ${client} from "${module}";

const client = new ${client}({
  baseURL: "${getBaseUrl(values)}",
  apiKey: ${values.needsToken ? `process.env.${TOKEN_VARIABLE}` : '"unused"'}, // ${KEY_COMMENT}
});
const { data, response } = await client.${method}.create({
  model: ${JSON.stringify(values.model)},${maxTokens ? `\n  max_tokens: ${maxTokens},` : ''}
  messages: [{ role: "user", content: "${SAMPLE_TASK}" }],
}).withResponse();
console.log(data.${text});

// When you know the outcome, score the episode through the URL of its latest response.
const episodeUrl = response.headers.get("x-procgraph-episode-url");
await fetch(\`\${episodeUrl}/finish\`, { method: "POST", body: JSON.stringify({ score: 1 }) });`;
  return { ...createSnippet(name, buildCode, SCORING_NOTE), provider };
}

function buildGeminiCode(values: SnippetValues): string {
  return `${buildPythonImports(values)}
from google import genai

client = genai.Client(
    http_options={"base_url": "${getBaseUrl(values)}"},
    api_key=${getPythonKey(values)},  # ${KEY_COMMENT}
)
response = client.models.generate_content(model="any", contents="${SAMPLE_TASK}")
print(response.text)

${buildPythonScoring('response.sdk_http_response.headers')}`;
}

function buildClaudeCodeCommand(values: SnippetValues): string {
  return `ANTHROPIC_BASE_URL=${quoteShellArgument(getBaseUrl(values))} \\
ANTHROPIC_AUTH_TOKEN=${values.needsToken ? `"$${TOKEN_VARIABLE}"` : 'unused'} \\
claude`;
}

function buildCodexCommand(values: SnippetValues): string {
  const settings = [
    'model_provider=procgraph',
    'model_providers.procgraph.name=Procgraph',
    quoteShellArgument(`model_providers.procgraph.base_url="${getBaseUrl(values)}"`),
    ...(values.needsToken ? [`model_providers.procgraph.env_key=${TOKEN_VARIABLE}`] : []),
  ];
  return ['codex', ...settings.map((setting) => `-c ${setting}`)].join(' \\\n  ');
}

export const PROXY: ConnectionMethod = {
  name: 'Proxy',
  summary:
    "Change your agent's base URL and nothing else. Guidance is added to each request, and the requests of one conversation become one episode. The proxy does not translate between APIs.",
  snippets: [
    createPythonSnippet('OpenAI, Python', OPENAI),
    createTypeScriptSnippet('OpenAI, TypeScript', OPENAI),
    createPythonSnippet('Anthropic, Python', ANTHROPIC),
    createTypeScriptSnippet('Anthropic, TypeScript', { ...ANTHROPIC, module: '@anthropic-ai/sdk' }),
    createPythonSnippet(
      'Azure OpenAI, Python',
      { ...OPENAI, client: 'AzureOpenAI' },
      (url) => `azure_endpoint="${url}",\n    api_version="2024-10-21"`,
    ),
    { ...createSnippet('Gemini, Python', buildGeminiCode, SCORING_NOTE), provider: 'google' },
    {
      ...createSnippet(
        'Claude Code',
        buildClaudeCodeCommand,
        'Each session is one episode; score it on its page. To locate shell commands, give a node a pattern such as Bash(pytest*).',
      ),
      provider: 'anthropic',
    },
    createSnippet(
      'Codex',
      buildCodexCommand,
      "Codex ignores OPENAI_BASE_URL. The model's server must serve the Responses API; add -m with the model's id, so that Codex chooses suitable tools. Each session is one episode; score it on its page.",
    ),
  ],
};
