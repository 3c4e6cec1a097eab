"""A `command` for a model that is reached by hand, through files.

grader: {command: "python PATH/relay.py FOLDER"}

It saves the request as FOLDER/NAME.request and fails. Once FOLDER/NAME.reply exists, it prints that instead.
"""

import hashlib
import os
import sys
from pathlib import Path


def main() -> None:
    folder, request = Path(sys.argv[1]), sys.stdin.buffer.read()
    name = f"{os.environ['STAGECLAW_TASK']}-{hashlib.sha256(request).hexdigest()[:8]}"
    reply = folder / f"{name}.reply"
    if not reply.exists():
        folder.mkdir(parents=True, exist_ok=True)
        reply.with_suffix(".request").write_bytes(request)
        sys.exit(f"Waiting for {reply}")
    sys.stdout.buffer.write(reply.read_bytes())


if __name__ == "__main__":
    main()
