"""Time that moves only when a test says so."""

import heapq
from concurrent.futures import Future
from itertools import count


class _Timer:
    def __init__(self, action):
        self.action = action

    def cancel(self):
        self.action = None


class ManualScheduler:
    def __init__(self):
        self.time = 0.0
        self._timers = []
        self._order = count()

    def now(self):
        return self.time

    def later(self, seconds, action):
        timer = _Timer(action)
        heapq.heappush(self._timers, (self.time + seconds, next(self._order), timer))
        return timer

    def in_thread(self, work, then):
        done = Future()
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)
        then(done)

    def after_suspension(self, action):
        """This time never stands still."""

    def ring_next(self, until):
        """Ring the first timer that is due by then. With none, move to that moment and return False."""
        while self._timers and self._timers[0][0] <= until:
            moment, _, timer = heapq.heappop(self._timers)
            if timer.action:
                self.time = max(self.time, moment)
                timer.action()
                return True
        self.time = until
        return False
