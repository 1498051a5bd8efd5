"""Time that moves only when a test says so."""

import heapq
from concurrent.futures import Future
from itertools import count


class _Alarm:
    def __init__(self, action):
        self.action = action

    def cancel(self):
        self.action = None


class ManualScheduler:
    def __init__(self):
        self.time = 0.0
        self._alarms = []
        self._order = count()

    def now(self):
        return self.time

    def later(self, seconds, action):
        alarm = _Alarm(action)
        heapq.heappush(self._alarms, (self.time + seconds, next(self._order), alarm))
        return alarm

    def aside(self, work, then):
        done = Future()
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)
        then(done)

    def ring_next(self, until):
        """Ring the first alarm that is due by then. With none, move to that moment and return False."""
        while self._alarms and self._alarms[0][0] <= until:
            moment, _, alarm = heapq.heappop(self._alarms)
            if alarm.action:
                self.time = max(self.time, moment)
                alarm.action()
                return True
        self.time = until
        return False
