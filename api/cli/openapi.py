"""`holdem openapi`"""

import click

from api.app import create_app
from api.contract.document import as_yaml
from api.service import Service
from api.settings import Settings


@click.command()
def openapi() -> None:
    """Print the OpenAPI contract as YAML."""
    click.echo(as_yaml(create_app(Service(Settings()))).encode(), nl=False)
