models:
  # Any server that speaks Chat Completions. For OpenAI, write {provider: openai, model: MODEL} and set OPENAI_API_KEY.
  local: { provider: openai-compatible, baseUrl: "http://127.0.0.1:8080/v1", model: local }
agents:
  python: { command: [python3, agent.py], model: local, scorer: contains }
  typescript: { command: [node, --import, tsx, agent.ts], model: local, scorer: contains }
