# /// script
# requires-python = ">=3.15"
# dependencies = [
#   "anthropic==2.25.0",
#   "langchain==1.7.2",
#   "langchain-openai==1.8.11",
#   "openai==3.80.0",
#   "openai-agents==0.30.0",
# ]
# ///
"""Runs one agent on each Python SDK against the base URL in the first argument."""

import sys

import agents
import anthropic
import openai
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI

TASK = "Buy tea."
SYSTEM = "You sell tea."
CLIENT_OPTIONS = {"base_url": sys.argv[1], "api_key": "the-client-key"}


def search() -> str:
    """Find a product."""
    return "search done"


def pay() -> str:
    """Pay for it."""
    return "pay done"


TOOLS = {"search": search, "pay": pay}


def run_openai() -> None:
    client = openai.OpenAI(**CLIENT_OPTIONS)
    tools = [{"type": "function", "name": name} for name in TOOLS]
    turn = {"input": TASK}
    while turn["input"]:
        response = client.responses.create(model="any", instructions=SYSTEM, tools=tools, **turn)
        results = [
            {"type": "function_call_output", "call_id": item.call_id, "output": TOOLS[item.name]()}
            for item in response.output
            if item.type == "function_call"
        ]
        turn = {"input": results, "previous_response_id": response.id}


def run_anthropic() -> None:
    anthropic.Anthropic(**CLIENT_OPTIONS).beta.messages.tool_runner(
        model="any",
        max_tokens=50,
        system=SYSTEM,
        messages=[{"role": "user", "content": TASK}],
        tools=[anthropic.beta_tool(tool) for tool in TOOLS.values()],
    ).until_done()


def run_openai_agents() -> None:
    agents.set_tracing_disabled(True)
    model = agents.OpenAIResponsesModel("any", openai.AsyncOpenAI(**CLIENT_OPTIONS))
    tools = [agents.function_tool(tool) for tool in TOOLS.values()]
    agents.Runner.run_sync(agents.Agent("shop", model=model, instructions=SYSTEM, tools=tools), TASK)


def run_langchain() -> None:
    model = ChatOpenAI(model="any", **CLIENT_OPTIONS)
    create_agent(model, list(TOOLS.values()), system_prompt=SYSTEM).invoke({"messages": TASK})


if __name__ == "__main__":
    run_openai()
    run_anthropic()
    run_openai_agents()
    run_langchain()
