"""The OpenAPI contract, assembled from the routes and their schemas."""

from api.contract.document import as_yaml, install
from api.contract.operations import Drawing, Operation, Token, describe, path_parameters

__all__ = ["Drawing", "Operation", "Token", "as_yaml", "describe", "install", "path_parameters"]
