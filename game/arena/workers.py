"""Shares work among processes that never outlive the program.

The standard pools wait for a running task when they close, and a bot may never return.
"""

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import Any, TypeVar

Result = TypeVar("Result")


class WorkerDiedError(Exception):
    """A process ended before its work was done."""


def results(work: Callable[[int], Result], numbers: Sequence[int], jobs: int) -> Generator[Result, None, None]:
    """`work` of each number, in order. An error, or closing the generator, stops all the processes at once."""
    if jobs == 1:
        yield from map(work, numbers)
        return
    context, pipes = get_context("spawn"), []
    with ExitStack() as stack:
        stack.enter_context(handling(signal.SIGTERM, lambda number, _: sys.exit(128 + number)))
        # A terminal sends Ctrl+C to the workers too. They inherit this, and so print no traceback as they start.
        with handling(signal.SIGINT, signal.SIG_IGN):
            for job in range(jobs):
                reader, writer = context.Pipe(duplex=False)
                pipes.append(stack.enter_context(reader))
                with writer:
                    worker = context.Process(target=_serve, args=(work, numbers[job::jobs], writer.send))
                    worker.start()
                stack.callback(worker.join)
                stack.callback(worker.kill)
        for turn in range(len(numbers)):
            yield _receive(pipes[turn % jobs].recv)


def _serve(work: Callable[[int], object], numbers: Sequence[int], send: Callable[[object], None]) -> None:
    follow_parent()
    try:
        for number in numbers:
            send(work(number))
    except BrokenPipeError:
        pass  # the parent has been killed
    except Exception as error:
        send(error)


def follow_parent() -> None:
    """In a new process: leave Ctrl+C to the parent, and end when it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass it on
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _receive(receive: Callable[[], Result | Exception]) -> Result:
    try:
        result = receive()
    except (EOFError, OSError) as error:
        raise WorkerDiedError from error
    if isinstance(result, Exception):
        raise result
    return result


@contextmanager
def handling(number: signal.Signals, handler: Callable[[int, Any], object] | signal.Handlers) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)
