# Fails a pull request whose graph.json does worse than the base branch's. Copy it to .github/workflows/ in a
# repository that has procgraph.yaml, the agent, graph.json, policy.json and tasks.jsonl at its root.
name: Gate the graph

on:
  pull_request:
    paths: [graph.json]

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          # A pull request is checked out as a merge commit, whose first parent is the base branch.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"

      - name: Install Procgraph and the agent's dependencies
        env:
          # A repository variable, such as git+https://github.com/OWNER/procgraph.git#COMMIT
          PROCGRAPH_GIT_URL: ${{ vars.PROCGRAPH_GIT_URL }}
        run: |
          npm install --prefix "$RUNNER_TEMP/procgraph" "$PROCGRAPH_GIT_URL"
          echo "$RUNNER_TEMP/procgraph/node_modules/.bin" >> "$GITHUB_PATH"
          pip install openai

      # The policy and the tasks come from the base branch too, so that changing them cannot make a graph pass.
      - name: Create a project from the base branch
        run: |
          for file in graph.json policy.json tasks.jsonl; do
            git show "HEAD^1:$file" > "$RUNNER_TEMP/$file"
          done
          procgraph init ci --graph "$RUNNER_TEMP/graph.json" --policy "$RUNNER_TEMP/policy.json"
          procgraph tasks ci "$RUNNER_TEMP/tasks.jsonl"

      - name: Gate the pull request's graph
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        run: procgraph gate ci graph.json --agent python --max-tokens 2000000 --report "$GITHUB_STEP_SUMMARY"
