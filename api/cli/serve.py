"""`holdem serve`"""

import gc

import click

from api.cli import database_option
from api.settings import Settings


@click.command()
@click.option("--host", help=f"The address to listen on.  [default: {Settings.host}]")
@click.option("--port", metavar="N", help=f"0 picks a free one.  [default: {Settings.port}]")
@database_option
@click.option("--workers", metavar="N", help=f"Processes.  [default: {Settings.workers}]")
def serve(**flags: str | None) -> None:
    """Migrate the database, then serve the API.

    Every setting has a HOLDEM_* variable too, such as HOLDEM_DATABASE_URL. Flags win.
    """
    gc.disable()  # imports make no garbage worth looking for

    from gevent import monkey

    monkey.patch_all()  # psycopg only cooperates with gevent if it is imported after this

    settings = Settings.load(**flags)

    from api.server import launch

    launch.share_metrics()

    from api.app import create_app
    from api.server import logs
    from api.service import Service
    from api.store.database import connect
    from api.store.migrate import migrate

    launch.require_workers(settings.workers)
    database = connect(settings.database_url)
    with launch.listen(settings.host, settings.port) as listener:
        migrate(database)
        gc.freeze()  # what is loaded by now stays, so no collection need pause a request for it
        # At Python's own threshold, thousands of long polls set off a full collection with every
        # other action, and each stops the worker for a quarter of a second.
        gc.set_threshold(10_000)
        gc.enable()
        logs.to_stderr(settings.log_level)
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        url = f"http://{host}:{listener.getsockname()[1]}"
        print(f"API   {url}/v1\nDocs  {url}/docs\nData  {database}", flush=True)
        launch.run(listener, settings.workers, lambda: create_app(Service(settings)))
