"""An ordinary tool-calling agent. Procgraph sets OPENAI_BASE_URL, which is all that guides and records it."""

import json
import sys

from openai import OpenAI

task = json.load(sys.stdin)["task"]

TOOLS = {
    "find_order": ("Look up the customer's order.", lambda: task["order"]),
    "read_policy": ("Read the returns policy.", lambda: "Unopened items can be returned within 30 days."),
}
tools = [
    {"type": "function", "function": {"name": name, "description": about, "parameters": {"type": "object", "properties": {}}}}
    for name, (about, _) in TOOLS.items()
]
messages = [
    {"role": "system", "content": "You decide on returns. End with one word: approved or declined."},
    {"role": "user", "content": task["input"]},
]

client = OpenAI()
for _ in range(6):
    reply = client.chat.completions.create(model="local", messages=messages, tools=tools).choices[0].message
    if not reply.tool_calls:
        break
    messages.append(reply)
    for call in reply.tool_calls:
        name = call.function.name
        result = TOOLS[name][1]() if name in TOOLS else f"Error: there is no tool {name}."
        messages.append({"role": "tool", "tool_call_id": call.id, "content": result})

print(json.dumps({"output": reply.content or ""}))
