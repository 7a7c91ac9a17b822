"""`holdem openapi`"""

import click

from api.cli.options import errors_in_one_line
from api.cli.python_build import require_whole_python
from api.settings import Settings


@click.command()
def openapi() -> None:
    """Print the OpenAPI contract as YAML."""
    with errors_in_one_line():
        require_whole_python(Settings.database_url)

    from api.app import create_app
    from api.contract import as_yaml
    from api.service import Service

    click.echo(as_yaml(create_app(Service(Settings()))).encode(), nl=False)
