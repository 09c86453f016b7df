import asyncio
import threading
from contextlib import contextmanager

from aiohttp import web

KEY = "sk-loopback"


@contextmanager
def serving(*providers):
    """Serves each provider's `routes` from a thread of its own, and gives the base URL."""
    app = web.Application()
    for provider in providers:
        app.add_routes(provider.routes)
    loop = asyncio.new_event_loop()
    runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.2)
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    asyncio.run_coroutine_threadsafe(runner.setup(), loop).result()
    asyncio.run_coroutine_threadsafe(web.TCPSite(runner, "127.0.0.1", 0).start(), loop).result()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/v1"
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
