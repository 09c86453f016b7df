import subprocess
from contextlib import suppress

import pytest
from django.conf import settings
from kombu import Connection
from redis import RedisError

from tests.server import free_port

pytestmark = pytest.mark.skipif(not settings.REDIS_URL, reason="needs Redis")


@pytest.fixture
def own_redis(tmp_path):
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        yield process, f"redis://127.0.0.1:{port}/0"
        process.kill()


def test_a_task_that_ends_while_redis_is_away_leaves_room_for_the_next(own_redis):
    process, url = own_redis
    connection = Connection(url, transport_options=settings.CELERY_BROKER_TRANSPORT_OPTIONS)
    connection.ensure_connection(max_retries=100, interval_start=0.1, interval_step=0)
    queue = connection.SimpleQueue("turns")
    queue.channel.basic_qos(prefetch_count=1)
    queue.put("a turn")
    task = queue.get_nowait()
    assert not queue.channel.qos.can_consume()

    process.kill()
    process.wait()
    with suppress(RedisError):  # as the worker does
        task.ack()

    has_room = queue.channel.qos.can_consume()
    connection.collect()  # closing it would need Redis
    assert has_room
