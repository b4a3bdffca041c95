"""A search has working memory, so each thread that uses one gets its own."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

Search = TypeVar("Search")


class PerThread(threading.local, Generic[Search]):
    # `threading.local` calls this again in each thread.
    def __init__(self, make: Callable[[], Search]):
        self.search = make()
