# Entries for params.yaml. Copy examples/agents/ into the workspace as agents/, and install the libraries apart
# from StageClaw:
#   uv venv .agents && uv pip install --python .agents mini-swe-agent openai-agents 'pydantic-ai-slim[openai,mcp]' anthropic
# With `model`, an agent is metered. See docs/agents.md.
agents:
  minimal:
    command: .agents/bin/python agents/minimal.py
    model: gpt-5.4
  openai-agents:
    command: .agents/bin/python agents/agents_sdk.py
    model: gpt-5.4
  pydantic-ai:
    command: .agents/bin/python agents/pydantic_agent.py
    model: gpt-5.4
  anthropic-sdk:
    command: .agents/bin/python agents/anthropic_loop.py
    model: claude-sonnet-4-6
  mini-swe-agent:
    command: .agents/bin/python agents/mini_swe.py
    model: gpt-5.4
  openclaw:
    command: python3 agents/openclaw.py
    model: gpt-5.4
    concurrency: 4 # each is a large Node process
