"""The OpenAPI contract, assembled from the routes and their schemas."""

from api.contract.document import as_yaml, install
from api.contract.operations import DRAWN, SUCCESS, describe, path_parameters

__all__ = ["DRAWN", "SUCCESS", "as_yaml", "describe", "install", "path_parameters"]
