"""A real model through the whole pipeline: python -m benchmarks.real_model

SmolLM2-135M is fetched from Hugging Face and served by an Ollama of its own, on loopback. It is far too small to
solve a task. What this shows is that a real server's replies are scored, with tokens and time, and are no errors.
"""

import argparse
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from stageclaw.runtime.server import Server
from stageclaw.workspace.find import SHIPPED_TASKS
from stageclaw.workspace.layout import Workspace

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
STAGECLAW = [sys.executable, "-m", "stageclaw"]
COLUMNS = "agent, task, status, stop_reason, score, model_calls, tool_calls, input_tokens, output_tokens, seconds"
# Ollama offers tools only to a model whose template names them.
MODELFILE = '''FROM WEIGHTS
PARAMETER num_ctx 8192
PARAMETER num_thread 1
PARAMETER stop <|im_end|>
TEMPLATE """<|im_start|>system
{{ .System }}
{{- if .Tools }}
Tools:
{{- range .Tools }}
{{ json .Function }}
{{- end }}
To call one, reply <tool_call>{"name": NAME, "arguments": OBJECT}</tool_call>
{{- end }}<|im_end|>
{{ range .Messages }}{{ if ne .Role "system" }}<|im_start|>{{ .Role }}
{{ .Content }}{{ if .ToolCalls }}<tool_call>{{ range .ToolCalls }}\
{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}\
{{ end }}</tool_call>{{ end }}<|im_end|>
{{ end }}{{ end }}<|im_start|>assistant
"""
'''


@contextmanager
def ollama_serving(program, folder):
    """The address of a new Ollama that has the model as `smollm2`."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import snapshot_download

    weights = snapshot_download(MODEL, local_dir=folder / "weights", allow_patterns=["*.json", "model.safetensors"])
    (folder / "Modelfile").write_text(MODELFILE.replace("WEIGHTS", str(weights)))
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    env = {**os.environ, "HOME": str(folder), "OLLAMA_HOST": address, "OLLAMA_NO_CLOUD": "1"}
    env["OLLAMA_MODELS"] = str(folder / "models")
    log = folder / "ollama.log"
    with log.open("w") as output, subprocess.Popen([program, "serve"], env=env, stdout=output, stderr=output) as server:
        try:
            while subprocess.run([program, "list"], env=env, capture_output=True).returncode:
                if server.poll() is not None:
                    sys.exit(f"Ollama did not start:\n{log.read_text()}")
                time.sleep(0.5)
            made = subprocess.run([program, "create", "smollm2"], cwd=folder, env=env, capture_output=True, text=True)
            if made.returncode:
                sys.exit(f"Ollama could not import the model:\n{made.stderr[-2000:]}")
            yield f"http://{address}"
        finally:
            server.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tasks", nargs="*", default=["move-design-review"], metavar="TASK", help="ids of shipped tasks")
    parser.add_argument("--ollama", default=shutil.which("ollama"), metavar="PROGRAM")
    args = parser.parse_args()
    if not args.ollama:
        parser.error("Ollama is not on the PATH. Install it, or name it with --ollama.")
    with tempfile.TemporaryDirectory() as scratch, ollama_serving(args.ollama, Path(scratch)) as url:
        ws = Workspace(Path(scratch) / "workspace")
        for task in args.tasks:
            shutil.copytree(SHIPPED_TASKS / task, ws.tasks / task)
        same = {"params": {"temperature": 0, "max_tokens": 100}, "concurrency": 1}
        agents = {
            "smollm2-native": {"model": "ollama_chat/smollm2", "api_base": url, **same},
            "smollm2-openai": {"model": "openai/smollm2", "api_base": f"{url}/v1", **same},
        }
        ws.params.write_text(json.dumps({"agents": agents, "limits": {"steps": 8}}))
        try:
            code = subprocess.run([*STAGECLAW, "run"], cwd=ws.root).returncode
        finally:
            Server(ws).stop()
        query = [*STAGECLAW, "sql", f"select {COLUMNS} from rollouts order by all", "--json"]
        rows = json.loads(subprocess.check_output(query, cwd=ws.root))
        subprocess.run([*STAGECLAW, "show", "smollm2-native", args.tasks[0]], cwd=ws.root)
    print(*map(json.dumps, rows), sep="\n")
    sound = [
        row["status"] == "scored" and row["input_tokens"] and row["output_tokens"] and row["seconds"] for row in rows
    ]
    return code or int(len(rows) != 2 * len(args.tasks) or not all(sound))


if __name__ == "__main__":
    sys.exit(main())
