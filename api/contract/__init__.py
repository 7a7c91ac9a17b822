"""The OpenAPI contract, assembled from the routes and their schemas."""

from api.contract.document import as_yaml, install
from api.contract.operations import describe, path_parameters, success

__all__ = ["as_yaml", "describe", "install", "path_parameters", "success"]
