"""A process of its own for the rollouts that call a model.

LiteLLM loads there while the tasks are validated, no flow competes for its event loop, and its memory is given back
before the results are analyzed.
"""

import asyncio
import gc
import logging
import os
import pickle
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import count
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from stageclaw.stages.rollout.plan import RolloutSpec
    from stageclaw.stages.rollout.run import Ending
    from stageclaw.workspace.layout import Workspace

_EXIT_SECONDS = 30


class _Channel:
    """Messages both ways. `on_message` is called on the event loop, and with None when the other end has gone."""

    def __init__(self, descriptor: int, on_message: Callable[[Any], object]) -> None:
        self._connection, self._sending = Connection(descriptor), threading.Lock()
        threading.Thread(target=self._listen, args=(asyncio.get_running_loop(), on_message), daemon=True).start()

    def _listen(self, loop: asyncio.AbstractEventLoop, on_message: Callable[[Any], object]) -> None:
        with suppress(RuntimeError):  # the loop has closed
            with suppress(EOFError, OSError):
                while True:
                    loop.call_soon_threadsafe(on_message, self._connection.recv())
            loop.call_soon_threadsafe(on_message, None)

    def send(self, message: object) -> None:
        with self._sending, suppress(OSError):
            self._connection.send_bytes(pickle.dumps(message))


class Player:
    """Plays rollouts as a `Runner` does. The process starts on first use, anew if it dies, and ends with this one."""

    def __init__(self, ws: "Workspace") -> None:
        self._ws = ws
        self._process: subprocess.Popen[bytes] | None = None
        self._channel: _Channel | None = None
        self._waiting: dict[int, asyncio.Future[Ending]] = {}
        self._numbers = count()

    def start(self) -> None:
        if self._process is None:
            self._socket, theirs = socket.socketpair()
            with theirs:
                command = [sys.executable, "-P", "-m", __name__, str(theirs.fileno())]
                self._process = subprocess.Popen(command, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()])

    async def run(self, spec: "RolloutSpec", sandbox: str) -> "Ending":
        self.start()
        if self._channel is None:
            process = self._process
            self._channel = _Channel(os.dup(self._socket.fileno()), lambda message: self._hear(process, message))
            self._channel.send(self._ws)
        number = next(self._numbers)
        self._waiting[number] = asyncio.get_running_loop().create_future()
        self._channel.send((number, spec, sandbox))
        try:
            return await self._waiting[number]
        finally:
            del self._waiting[number]

    def _hear(self, process: object, message: Any) -> None:
        from stageclaw.stages.rollout.run import Ending

        if isinstance(message, logging.LogRecord):
            logging.getLogger(message.name).handle(message)
        elif process is self._process:
            if message is None:
                self.close()
                killed = Ending("error", "The rollouts' process was killed, perhaps for lack of memory.", retry=True)
            for number, ending in [message] if message else [(number, killed) for number in self._waiting]:
                if (future := self._waiting.get(number)) and not future.done():
                    future.set_result(ending)

    def close(self) -> None:
        """Rollouts under way are stopped, and go on from their journals in the next run."""
        process, was_used = self._process, self._channel is not None
        self._process = self._channel = None
        if process:
            with self._socket, suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)
            with suppress(subprocess.TimeoutExpired):
                process.wait(_EXIT_SECONDS if was_used else 0)
            process.kill()
            process.wait()


async def _serve(descriptor: int) -> None:
    from logging.handlers import QueueHandler

    from stageclaw.sandbox.choose import open_sandbox
    from stageclaw.stages.errors import classify
    from stageclaw.stages.rollout.run import Ending, Runner

    orders: asyncio.Queue[Any] = asyncio.Queue()
    channel = _Channel(descriptor, orders.put_nowait)

    class Forward(QueueHandler):
        def enqueue(self, record: logging.LogRecord) -> None:
            channel.send(record)

    logging.getLogger("stageclaw").addHandler(Forward(orders))
    ws = await orders.get()
    runner = cache(lambda sandbox: Runner(ws, open_sandbox(sandbox)))

    async def play(number: int, spec: "RolloutSpec", sandbox: str) -> None:
        try:
            channel.send((number, await runner(sandbox).run(spec)))
        except Exception as error:  # in opening the sandbox: the runner reports all else itself
            channel.send((number, Ending("error", str(classify(error, ws.settings)), retry=True)))

    playing = set()
    while ws and (order := await orders.get()):
        playing.add(task := asyncio.create_task(play(*order)))
        task.add_done_callback(playing.discard)
    for task in playing:
        task.cancel()
    await asyncio.gather(*playing, return_exceptions=True)


def main(descriptor: int) -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):  # the parent decides what these mean
        signal.signal(stop, lambda *_: None)
    os.set_inheritable(descriptor, False)
    gc.disable()
    from stageclaw.llm.wire import litellm

    litellm()
    gc.set_threshold(50_000)
    gc.enable()
    asyncio.new_event_loop().run_until_complete(_serve(descriptor))
    os._exit(0)  # taking LiteLLM apart would take a second


if __name__ == "__main__":
    main(int(sys.argv[1]))
