# The eleven models of the STAGE-Claw paper. Copy this file to params.yaml, delete the models that you have no key
# for, and see `stageclaw plan` before you run. Prices come from LiteLLM's list; add `price` to use your own.
#
# Reasoning is off and the temperature is 0 wherever the model takes that.
trials: 1
agents:
  # ANTHROPIC_API_KEY. Claude thinks only when asked to. Opus 4.7 takes no temperature.
  claude-opus-4-7:
    model: claude-opus-4-7
    params: {max_tokens: 16000}
  claude-sonnet-4-6:
    model: claude-sonnet-4-6
    params: {max_tokens: 16000, temperature: 0}

  # OPENAI_API_KEY. These take a temperature only while reasoning is off.
  gpt-5-5:
    model: gpt-5.5
    params: {reasoning_effort: none, temperature: 0}
  gpt-5-4:
    model: gpt-5.4
    params: {reasoning_effort: none, temperature: 0}

  # GEMINI_API_KEY. It always thinks, and `low` is the least.
  gemini-3-1-pro:
    model: gemini/gemini-3.1-pro-preview
    params: {reasoning_effort: low, temperature: 0}

  # DEEPSEEK_API_KEY
  deepseek-v4-pro:
    model: deepseek/deepseek-v4-pro
    params: {temperature: 0, extra_body: {thinking: {type: disabled}}}

  # DASHSCOPE_API_KEY
  qwen3-5-plus:
    model: dashscope/qwen3.5-plus
    params: {temperature: 0, extra_body: {enable_thinking: false}}

  # VOLCENGINE_API_KEY
  doubao-seed-2-0-pro:
    model: volcengine/doubao-seed-2-0-pro-260215
    params: {temperature: 0, extra_body: {thinking: {type: disabled}}}

  # ZAI_API_KEY
  glm-5:
    model: zai/glm-5
    params: {temperature: 0, extra_body: {thinking: {type: disabled}}}

  # MOONSHOT_API_KEY. Its temperature is fixed.
  kimi-k2-6:
    model: moonshot/kimi-k2.6
    params: {extra_body: {thinking: {type: disabled}}}

  # NOVITA_API_KEY. It always thinks.
  minimax-m2-7:
    model: novita/minimax/minimax-m2.7
    params: {temperature: 0}

limits: {seconds: 1800, usd: 10}
run: {concurrency: 8, budget_usd: 100}
