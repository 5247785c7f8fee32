import os
import signal
from contextlib import closing

import pytest

from wavesmith.build.pool import Pool
from wavesmith.errors import WavesmithError


def test_a_worker_is_kept_between_jobs_and_replaced_when_it_dies():
    with closing(Pool(1)) as pool:
        first = pool.run(os.getpid)
        with pytest.raises(WavesmithError, match="ZeroDivisionError"):
            pool.run(divmod, 1, 0)
        assert pool.run(os.getpid) == first != os.getpid()
        with pytest.raises(WavesmithError, match=r"died \(Killed\)"):
            pool.run(signal.raise_signal, signal.SIGKILL)
        second = pool.run(os.getpid)
        assert second != first
    with pytest.raises(ProcessLookupError):
        os.kill(second, 0)
